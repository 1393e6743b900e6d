<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/world/areas">
    <file>navigator.ui</file>
  </gresource>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-area-symbolic.svg</file>
  </gresource>
</gresources>
