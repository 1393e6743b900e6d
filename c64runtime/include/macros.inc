; Macros for any 6502 code, the loaders' too.

; target = source, for words. The source may be immediate. Changes: A.
.macro copy_word target, source
  .if .match(.left(1, {source}), #)
    lda #<(.right(.tcount({source}) - 1, {source}))
    sta target
    lda #>(.right(.tcount({source}) - 1, {source}))
  .else
    lda source
    sta target
    lda source + 1
  .endif
    sta target + 1
.endmacro

; target = source + a constant, which may be negative. Changes: A.
.macro offset_word target, source, constant
    lda source
    clc
    adc #<(constant)
    sta target
    lda source + 1
    adc #>(constant)
    sta target + 1
.endmacro

; target = source + A, with A signed. Changes: A, Y.
.macro add_signed target, source
    .local positive
    ldy #0
    ora #0
    bpl positive
    dey
positive:
    clc
    adc source
    sta target
    tya
    adc source + 1
    sta target + 1
.endmacro

; A = -A.   Changes: the carry.
.macro negate
    eor #$ff
    clc
    adc #1
.endmacro

; Ends a routine that runs on into the one below it. Nothing checks it across a kit module's pieces. In o65
; code ld65 would warn that it cannot, so a comment says it there.
.macro falls_into routine
    .assert routine - * = 0, error, .concat("the code must run on into ", .string(routine))
.endmacro

; A jump at an address that other code relies on.
.macro entry_point address, routine
    .assert * = address, lderror, "an entry point has moved"
    jmp routine
.endmacro
