<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/tiles">
    <file>page.ui</file>
  </gresource>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-char-colour-symbolic.svg</file>
    <file>tw-char-mode-symbolic.svg</file>
    <file>tw-collision-symbolic.svg</file>
    <file>tw-hole-symbolic.svg</file>
    <file>tw-own-tile-symbolic.svg</file>
    <file>tw-tilesets-symbolic.svg</file>
  </gresource>
</gresources>
