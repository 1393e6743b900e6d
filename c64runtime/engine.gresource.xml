<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilewright/engine">
    <file>engine</file>
    <file>engine-panel</file>
    <file>engine-labels</file>
    <file>shot.o65</file>
    <file>watcher.o65</file>
  </gresource>
</gresources>
