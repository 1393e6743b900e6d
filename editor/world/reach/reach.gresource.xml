<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-way-symbolic.svg</file>
  </gresource>
</gresources>
