<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/icons/scalable/apps">
    <file>org.tilewright.Tilewright.svg</file>
    <file>org.tilewright.Tilewright-symbolic.svg</file>
  </gresource>
</gresources>
