<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/boot">
    <file>disk.bin</file>
    <file>easyflash.bin</file>
    <file>gmod2.bin</file>
  </gresource>
</gresources>
