<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewright/boot">
    <file>disk.bin</file>
    <file>disk.bin.labels</file>
    <file alias="disk-save.bin">disk-boot-save</file>
    <file>easyflash.bin</file>
    <file>easyflash.bin.labels</file>
    <file>easyflash-save.bin</file>
    <file>gmod2.bin</file>
    <file>gmod2.bin.labels</file>
    <file>gmod2-save.bin</file>
  </gresource>
</gresources>
