<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilewright/projects">
    <file compressed="true">default-player/game.json</file>
    <file compressed="true">default-player/sprites/player-nehnk7qqz2.json</file>
    <file compressed="true">starter/actor_types/furnace-warden-mvm6qxv8qh.json</file>
    <file compressed="true">starter/areas/crystal-caverns-qp557sh6zn.json</file>
    <file compressed="true">starter/areas/forest-edge-w9aentxzwy.json</file>
    <file compressed="true">starter/areas/furnace-hall-rw11s2ycmd.json</file>
    <file compressed="true">starter/areas/old-ruins-24tw7fsmnd.json</file>
    <file compressed="true">starter/areas/the-great-lantern-j970mmy1jv.json</file>
    <file compressed="true">starter/areas/tower-stairs-wd0kcxrw79.json</file>
    <file compressed="true">starter/game.json</file>
    <file compressed="true">starter/levels/duskwood-rb9rpc1ep4.json</file>
    <file compressed="true">starter/levels/lantern-rock-hp759jz6pm.json</file>
    <file compressed="true">starter/sprites/furnace-warden-d0ne9r5dt8.json</file>
    <file compressed="true">starter/sprites/player-zc9szy4ghc.json</file>
    <file compressed="true">starter/sprites/spark-9erjfhav3k.json</file>
    <file compressed="true">starter/sprites/warden-cannon-0thwp13pvg.json</file>
    <file compressed="true">starter/tilesets/caverns-and-tower-0spb15ecww.json</file>
    <file compressed="true">starter/tilesets/forest-0qjxwwejwc.json</file>
  </gresource>
</gresources>
