; Code that the build cuts to fit, with no assembler: see exporters/music/tailor.h.
;
; These macros leave marks in RODATA. Up to end_of_code there may be only instructions and tables, and the code may name
; its own addresses only in branches and in operands of two bytes.

.macro mark kind, name
    .local here
here = *
    .pushseg
    .rodata
    .byte kind
    .word here
    .asciiz name
    .popseg
.endmacro

; Comes first.
.macro tailored
    .local marks
    .word marks
    .pushseg
    .rodata
marks:
    .popseg
.endmacro

; What follows, up to end_with, is kept only with or without a feature. These nest.
.macro with feature
    mark MARK_WITH, .string(feature)
.endmacro

.macro without feature
    mark MARK_WITHOUT, .string(feature)
.endmacro

.macro end_with
    mark MARK_END, ""
.endmacro

; Bytes that the build supplies. An operand may be less than TABLE_REACH past the name.
.macro table name
    mark MARK_TABLE, .string(name)
name: .res TABLE_REACH
.endmacro

; Variables may follow.
.macro end_of_code
    mark MARK_VARIABLES, ""
.endmacro
