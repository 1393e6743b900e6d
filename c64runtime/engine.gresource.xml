<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilewright/engine">
    <file>engine</file>
    <file>engine-panel</file>
    <file>engine-labels</file>
  </gresource>
</gresources>
