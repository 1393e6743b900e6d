<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-junction-symbolic.svg</file>
    <file>tw-route-symbolic.svg</file>
    <file>tw-spawn-symbolic.svg</file>
    <file>tw-wave-symbolic.svg</file>
  </gresource>
</gresources>
