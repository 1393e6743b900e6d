<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/sprites">
    <file>menus.ui</file>
  </gresource>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-box-symbolic.svg</file>
    <file>tw-connect-point-symbolic.svg</file>
    <file>tw-facing-left-symbolic.svg</file>
    <file>tw-hotspot-symbolic.svg</file>
    <file>tw-limb-symbolic.svg</file>
    <file>tw-onion-skin-symbolic.svg</file>
    <file>tw-parts-symbolic.svg</file>
    <file>tw-side-by-side-symbolic.svg</file>
    <file>tw-sprites-symbolic.svg</file>
    <file>tw-symmetry-x-symbolic.svg</file>
    <file>tw-symmetry-y-symbolic.svg</file>
    <file>tw-wide-pixels-symbolic.svg</file>
  </gresource>
</gresources>
