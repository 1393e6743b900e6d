; Stands in for the engine in loaders.c, which stops it at `ready`, fills in a call and lets it run round again.

.include "layout.inc"
.include "loader.inc"

BYTES_READ = ENGINE_START + $100

.code

.proc ready
        nop
        lda #0
file = * - 1
        jsr ready
routine = * - 2
        jmp ready
        .assert file = ENGINE_START + 2 && routine = ENGINE_START + 4, lderror, "loaders.c knows these places"
.endproc

; Reads 200 bytes of the open file to BYTES_READ.
; Changes: A, X, Y.
.proc read_bytes
        .assert * = ENGINE_START + 9, lderror, "loaders.c knows this place"
        lda #0
        sta count
next:   jsr loader_byte
        ldx #0
count = * - 1
        sta BYTES_READ,x
        inx
        stx count
        cpx #200
        bne next
        rts
.endproc
