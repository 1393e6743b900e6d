<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilewright/engine">
    <file>engine</file>
    <file>engine-panel</file>
    <file>engine-opening</file>
    <file>engine-front</file>
    <file>engine-labels</file>
    <file>engine.labels</file>
    <file>engine-actors</file>
    <file>engine-scripts</file>
    <file>engine-saves</file>
    <file>engine-slots</file>
    <file>engine-interface.inc</file>
    <file>module.cfg</file>
    <file>effects.o65</file>
    <file>flyer.o65</file>
    <file>frame.o65</file>
    <file>player.o65</file>
    <file>ground.o65</file>
    <file>pickup.o65</file>
    <file>projectile.o65</file>
    <file>spawner.o65</file>
    <file>turning.o65</file>
    <file>turret.o65</file>
  </gresource>
</gresources>
