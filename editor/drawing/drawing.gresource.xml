<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-pixel-ellipse-symbolic.svg</file>
    <file>tw-pixel-fill-symbolic.svg</file>
    <file>tw-pixel-filled-ellipse-symbolic.svg</file>
    <file>tw-pixel-filled-rectangle-symbolic.svg</file>
    <file>tw-pixel-line-symbolic.svg</file>
    <file>tw-pixel-rectangle-symbolic.svg</file>
    <file>tw-pixel-select-symbolic.svg</file>
  </gresource>
</gresources>
