<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/editor">
    <file alias="style.css">app/style.css</file>
    <file>app/preferences-window.ui</file>
    <file>app/problems-panel.ui</file>
    <file>app/shortcuts-window.ui</file>
    <file>app/versions-window.ui</file>
    <file>app/welcome.ui</file>
    <file>app/workspace.ui</file>
    <file>run/controls.ui</file>
    <file>world/page.ui</file>
    <file>world/shape-panel.ui</file>
  </gresource>
  <gresource prefix="/tilewright/editor/icons/scalable/actions">
    <file>tw-erase-symbolic.svg</file>
    <file>tw-pick-symbolic.svg</file>
    <file>tw-run-here-symbolic.svg</file>
    <file>tw-setup-symbolic.svg</file>
    <file>tw-stamp-symbolic.svg</file>
    <file>tw-world-symbolic.svg</file>
  </gresource>
</gresources>
