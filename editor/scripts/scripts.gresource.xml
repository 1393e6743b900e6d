<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-scripts-symbolic.svg</file>
    <file>tw-breakpoint-symbolic.svg</file>
    <file>tw-no-breakpoints-symbolic.svg</file>
    <file>tw-step-into-symbolic.svg</file>
    <file>tw-step-out-symbolic.svg</file>
    <file>tw-step-over-symbolic.svg</file>
  </gresource>
</gresources>
