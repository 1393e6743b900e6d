; Runs in the 1541: moves the head, and reads sectors. It only cuts the disk's bits into their five-bit codes. Sending
; decodes them and the C64 checks them, each in cycles that the bus leaves spare.

.include "drive.inc"

HEADER_PLACE = $100 - 4 ; where a header's checksum, sector and track go, among the codes
STEP_DELAY   = 3        ; in 1,285 cycles, for a half track

last_code = scratch + 3 ; the 257th low code

.segment "DRIVE"

; Reads the wanted sector, and offers it.
.proc read_sector
    lda #0
    sta tries
again:
    jsr find_header
    ldy #0
    lda #DATA_MARK
    jsr read_block
    bne again

    ldy #0
    jsr decode
    jsr cross
    sta link + Block::track
    jsr decode
    sta link + Block::sector

    lda HIGH_CODES + $100 ; the checksum takes the link's second byte in, and its place
    sta HIGH_CODES + 1
    lda last_code
    sta LOW_CODES + 1
    dey
    jsr decode
    eor link + Block::sector
    eor #CROSSED SECTOR_SUM
    pha
    and #$0f
    tax
    lda codes,x
    sta LOW_CODES + 1
    pla
    lsr
    lsr
    lsr
    lsr
    tax
    lda codes,x
    asl
    asl
    asl
    sta HIGH_CODES + 1
    jmp offer_sector
.endproc

; Returns as the wanted sector's header has passed, 260 cycles after its eighth byte, or goes to offer_nothing. A header
; counts if it has the same disk id as the one before, which stands in for its checksum.
; In:  tries, the blocks to look at.   Changes: A, X, Y, scratch.
.proc find_header
    sum    = scratch
    sector = scratch + 1

    jsr watch_disk
    bne give_up
    ldx wanted + Block::track
    dex
    cpx #LAST_TRACK
    bcs give_up
    lda MECHANISM
    ora #MOTOR | LIGHT
    sta MECHANISM
seek:
    jsr move_head
next:
    dec tries
    beq give_up
    ldy #HEADER_PLACE
    lda #HEADER_MARK
    jsr read_block
    bne next
    ldy #HEADER_PLACE
    jsr decode
    sta sum
    jsr decode
    sta sector
    jsr decode
    tax
    eor sector
    eor sum
    cmp disk_key
    sta disk_key
    bne next
    cpx crossed_track
    bne astray
    lda sector
    cmp wanted + Block::sector
    bne next
    rts

astray:
    txa
    jsr cross
    sta head_track
    jmp seek
.endproc

give_up:
    jmp offer_nothing

; Reads the block after the next sync, if it is of the right kind, up to the end of the codes' pages and a byte more.
; In:  A its mark, Y where its second byte goes: a multiple of 4.   Out: Z if it was read.   Changes: A, X, Y, scratch.
.proc read_block
    mark  = scratch
    first = scratch + 1

    sta mark
    sty first
poll:
    bit MECHANISM
    bpl in_sync
    jsr watch_disk
    beq poll
    bne give_up
in_sync:
    lda HEAD
    clv
    await_byte
    lda HEAD
    cmp mark
    beq next
    rts

; Five bytes, which come every 26 to 32 cycles, hold eight codes, a to h. They take 115 cycles.
next:
    await_byte
    lda HEAD ; bbcccccd
    sta HIGH_CODES,y
    lsr
    await_byte
    lda HEAD ; ddddeeee
    tax
    ror
    lsr
    lsr
    lsr
    sta LOW_CODES,y
    await_byte
    lda HEAD ; efffffgg
    sta LOW_CODES + 1,y
    asl
    txa
    rol
    asl
    asl
    asl
    sta HIGH_CODES + 1,y
    await_byte
    lda HEAD ; ggghhhhh
    sta HIGH_CODES + 2,y
    sta LOW_CODES + 2,y
    await_byte
    lda HEAD ; aaaaabbb
    sta HIGH_CODES + 3,y
    sta LOW_CODES + 3,y
    iny
    iny
    iny
    iny
    bne next

    await_byte
    lda HEAD
    sta HIGH_CODES + $100
    lsr
    await_byte
    lda HEAD
    ror
    lsr
    lsr
    lsr
    sta last_code

    ldx first
    asl HIGH_CODES,x
    asl HIGH_CODES,x
align:
    lda LOW_CODES + 1,x ; f and g
    lsr
    ror HIGH_CODES + 2,x
    lsr
    ror HIGH_CODES + 2,x
    sta LOW_CODES + 1,x
    lda HIGH_CODES + 4,x ; b and c
    asl
    rol LOW_CODES + 3,x
    asl
    rol LOW_CODES + 3,x
    sta HIGH_CODES + 4,x
    inx
    inx
    inx
    inx
    bne align
    rts
.endproc

; Moves the head from head_track to the wanted track, and sets that one's bit rate.
; Changes: A, X, Y, scratch.
.proc move_head
    direction  = scratch
    half_steps = scratch + 1
    zone       = scratch + 2

    lda wanted + Block::track
    tax
    jsr cross
    sta crossed_track
    txa
    sec
    sbc head_track
    beq done
    stx head_track
    ldy #1
    bcs :+
    ldy #<-1
    eor #$ff
    adc #1
:   sty direction
    asl
    sta half_steps

    lda #3 * ZONE_STEP | MOTOR | LIGHT
    cpx #18
    bcc zone_found
    sbc #ZONE_STEP
    cpx #25
    bcc zone_found
    sbc #ZONE_STEP
    cpx #31
    bcc zone_found
    sbc #ZONE_STEP
zone_found:
    sta zone

step:
    lda MECHANISM
    clc
    adc direction
    and #STEPPER
    ora zone
    sta MECHANISM
    ldy #STEP_DELAY
    ldx #0
:   dex
    bne :-
    dey
    bne :-
    dec half_steps
    bne step
done:
    rts
.endproc

; Notices a disk going in or out, and remembers that.
; Out: Z if the disk is still the one that was accepted.   Changes: A.
.proc watch_disk
    lda MECHANISM
    and #WRITABLE
    cmp sensor
    beq :+
    lda #CHANGED
    sta sensor
:   rts
.endproc

; In:  Y a place among the codes.   Out: A the byte there, crossed; Y the next place.   Changes: X.   40 cycles.
.proc decode
    ldx HIGH_CODES,y
    lda HIGH_NIBBLES,x
    asl
    asl
    asl
    asl
    ldx LOW_CODES,y
    eor LOW_NIBBLES,x
    eor #BUS_ACKNOWLEDGE
    iny
    rts
.endproc

; Crosses a byte, or uncrosses it.
; In and out: A.   Changes: scratch.
.proc cross
    sta scratch
    lsr
    lsr
    lsr
    eor scratch
    and #$11
    sta scratch + 1
    asl
    asl
    asl
    ora scratch + 1
    eor scratch
    rts
.endproc

; Each crossed nibble's code.
codes:  .byte %01010, %01001, %10010, %11010, %01110, %01101, %10110, %11110
    .byte %01011, %11001, %10011, %11011, %01111, %11101, %10111, %10101
