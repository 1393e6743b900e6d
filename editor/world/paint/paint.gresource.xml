<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/world/paint">
    <file>replace-dialog.ui</file>
    <file>terrain-panel.ui</file>
  </gresource>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-paint-fill-symbolic.svg</file>
    <file>tw-paint-line-symbolic.svg</file>
    <file>tw-paint-random-symbolic.svg</file>
    <file>tw-paint-rectangle-symbolic.svg</file>
    <file>tw-paint-select-symbolic.svg</file>
    <file>tw-paint-terrain-symbolic.svg</file>
  </gresource>
</gresources>
