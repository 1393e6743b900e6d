; Runs in the 1541, as an overlay: writes the sector that was sent last again, with its link and 254 new bytes, and then
; offers it as it reads back. On a protected disk it offers nothing.

.include "drive.inc"

HEADER_BYTES = 5   ; as on the disk: enough to tell the header by
DATA_BYTES   = 325
GAP_BYTES    = 13  ; from those to the data's sync: the rest of the header, and 8
SYNC_BYTES   = 5

; What to look for, and what to write, end where the drive code begins.
data   = DRIVE_START - DATA_BYTES
header = data - HEADER_BYTES
.assert header > $0100 + STACK_TOP, error, "They lie above the stack"

output = $20 ; word
bits   = $22 ; a 1, and then those of the next byte so far
sum    = $23

.segment "DRIVE_WRITE"

; The drive jumps here once it has the overlay.
.proc write_sector
    .assert * = OVERLAY, lderror, "An overlay starts here"
    ldx #.sizeof(Block) * 2 - 1 ; `link` gets `wanted`, and that gets `sent`
    .assert wanted = sent + .sizeof(Block) && link = wanted + .sizeof(Block), error, "They move up a place"
:   lda sent,x
    sta wanted,x
    dex
    bpl :-
    jsr move_head
    jsr encode_sector
    lda sensor
    bne next
give_up:
    jmp offer_nothing

next:
    dec tries
    beq give_up
:   jsr watch_disk
    bne give_up
    bit MECHANISM
    bmi :-
    lda HEAD
    clv
    ldy #<-HEADER_BYTES
:   await_byte
    lda HEAD
    cmp data - $100,y
    bne next
    iny
    bne :-
    ldx #GAP_BYTES
:   await_byte
    dex
    bne :-

    dex
    stx HEAD_DIRECTION
    lda #HEAD_WRITES
    sta HEAD_CONTROL
    stx HEAD
    clv
    ldx #SYNC_BYTES
:   await_byte
    dex
    bne :-
    ldy #<-(DATA_BYTES - $100)
:   lda DRIVE_START - $200,y
    await_byte
    sta HEAD
    iny
    bne :-
:   lda DRIVE_START - $100,y
    await_byte
    sta HEAD
    iny
    bne :-
    await_byte
    lda #HEAD_READS
    sta HEAD_CONTROL
    sty HEAD_DIRECTION
    jmp read_sector
.endproc

; Makes `header` and `data`, taking the sector's bytes from the C64.
; Out: tries is 0.   Changes: A, X, Y, scratch.
.proc encode_sector
    copy_word output, #header
    .assert >header = 1 && 1 = CROSSED HEADER_BLOCK, error, "A serves three times"
    sta bits
    jsr put_byte
    lda disk_key
    eor wanted + Block::sector
    eor crossed_track
    jsr put_byte
    lda wanted + Block::sector
    jsr put_byte
    lda crossed_track
    jsr put_byte
    lda #CROSSED DATA_BLOCK
    jsr put_byte
    sty sum
    lda link + Block::track
    jsr cross_and_put
    lda link + Block::sector
    jsr put_byte
    lda #$100 - SECTOR_DATA
    sta tries
:   jsr receive_byte
    jsr cross_and_put
    dec tries
    bne :-
    lda sum
    jsr put_byte
    jsr put_zero
put_zero:
    tya
    beq put_byte
.endproc

; put_byte for a byte that is not crossed.
.proc cross_and_put
    jsr cross
    falls_into put_byte
.endproc

; Appends a byte's two codes to the output, and adds it to the sum.
; In:  A, crossed.   Out: Y is 0.   Changes: A, X.
.proc put_byte
    pha
    tax
    eor sum
    sta sum
    txa
    lsr
    lsr
    lsr
    lsr
    jsr put_nibble
    pla
    and #$0f
put_nibble:
    tax
    lda codes,x
    asl
    asl
    asl
    ldx #5
    ldy #0
next:
    asl
    rol bits
    bcc more
    pha
    lda bits
    sta (output),y
    lda #1
    sta bits
    pla
    inc output
    bne more
    inc output + 1
more:
    dex
    bne next
    rts
.endproc
