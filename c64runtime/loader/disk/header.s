; The start of a disk's boot program. Commodore's Kernal takes 2,800 cycles to load a byte, so all but the loader's
; shared code, which has the depacker, follows packed.

.include "disk.inc"

.import __PRG_LAST__, __SHARED_START__, __SHARED_LAST__, boot

BASIC_SYS   = $9e
SHARED_SIZE = __SHARED_LAST__ - __SHARED_START__
STREAM      = __PRG_LAST__ + SHARED_SIZE

.segment "HEADER"

    .addr basic_line
basic_line:
    .addr basic_end
    .word 1
    .byte BASIC_SYS, "2061", 0
basic_end:
    .addr 0

; BASIC's SYS comes here. It goes on to `boot`.
.proc unpack_boot
    .assert * = 2061, lderror, "The SYS must lead here"
    .assert SHARED_SIZE <= $200, lderror, "Two pages are copied"
    ldx #0
    stx VIC_CONTROL_Y
copy:
    .repeat 2, page
        lda __PRG_LAST__ + page * $100,x
        sta LOADER_START + page * $100,x
        sta __SHARED_START__ + page * $100,x
    .endrepeat
    inx
    bne copy

    .assert load_from = load_to + 2, error, "One loop sets both"
    ldx #3
:   lda places,x
    sta load_to,x
    dex
    bpl :-
    jsr depack
    jmp boot

places: .addr __SHARED_LAST__, STREAM
.endproc
