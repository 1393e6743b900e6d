; Reads sectors in the plainest way: all their bytes first, and then a bit at a time.

.include "rom.inc"

MECHANISM_DIRECTION = $1c02
HEAD_LATCH          = $1c0b
HEADER_BYTES        = 5
DATA_BYTES          = 325

.zeropage
head_track:    .res 1
wanted_track:  .res 1
wanted_sector: .res 1
tries:         .res 1
source:        .res 2
bits:          .res 1 ; the unread ones at the top, and then a 1
value:         .res 1
sum:           .res 1

.code

.proc start_head
        lda #2 * ZONE_STEP | 2  ; VICE switches a drive on at track 18, which has this phase
        sta MECHANISM
        lda #<~(WRITABLE | NO_SYNC)
        sta MECHANISM_DIRECTION
        lda #HEAD_READS
        sta HEAD_CONTROL
        ldx #1
        stx HEAD_LATCH
        dex
        stx HEAD_DIRECTION
        lda #DIRECTORY_TRACK
        sta head_track
        rts
.endproc

; In:  A the track, X the sector.   Out: carry set on failure; otherwise `sector`.
.proc read_sector
        sta wanted_track
        stx wanted_sector
        lda MECHANISM
        ora #MOTOR
        sta MECHANISM
        lda #0
        sta tries
seek:   jsr move_head
next:   sec
        dec tries
        beq done
        jsr await_sync
        ldy #0
:       await_byte
        lda HEAD
        sta raw,y
        iny
        cpy #HEADER_BYTES
        bne :-
        lda raw
        cmp #HEADER_MARK
        bne next
        jsr decode_header
        cmp wanted_track
        sta head_track
        bne seek
        cpx wanted_sector
        bne next

        jsr read_data
done:   lda MECHANISM
        and #<~MOTOR
        sta MECHANISM
        rts
.endproc

; There is no time to go a bit at a time before the data.
; Out: A the track, X the sector.
.proc decode_header
        lda raw + 3
        asl
        lda raw + 2
        rol
        jsr high_nibble
        lda raw + 3
        lsr
        lsr
        jsr low_nibble
        pha
        lda raw + 4
        sta value
        lda raw + 3
    .repeat 3
        asl value
        rol
    .endrepeat
        jsr high_nibble
        lda raw + 4
        jsr low_nibble
        tay
        pla
        tax
        tya
        rts
.endproc

; Out: carry set if the checksum is wrong.
.proc read_data
        jsr await_sync
        ldy #<-(DATA_BYTES - $100)
:       await_byte
        lda HEAD
        sta raw + DATA_BYTES - $200,y
        iny
        bne :-
:       await_byte
        lda HEAD
        sta raw + DATA_BYTES - $100,y
        iny
        bne :-

        lda #<raw
        sta source
        lda #>raw
        sta source + 1
        lda #$80
        sta bits
        jsr next_byte
        eor #DATA_BLOCK
        sta sum
:       jsr next_byte
        sta sector,y
        eor sum
        sta sum
        iny
        bne :-
        jsr next_byte
        eor sum
        cmp #1
        rts
.endproc

; Out: A the next decoded byte of `raw`.   Changes: X.
.proc next_byte
        jsr next_code
        jsr high_nibble
        jsr next_code
        .assert * = low_nibble, error, "next_byte runs on into low_nibble"
.endproc

; In:  A a code in its low five bits.   Out: A its nibble below that of high_nibble.   Changes: X.
.proc low_nibble
        and #%11111
        tax
        lda nibbles,x
        and #$0f
        ora value
        rts
.endproc

.proc high_nibble
        and #%11111
        tax
        lda nibbles,x
        and #$f0
        sta value
        rts
.endproc

.proc next_code
        ldx #0
        lda #$100 >> 5
next:   asl bits
        bne :+
        pha
        lda (source,x)
        rol
        sta bits
        pla
        inc source
        bne :+
        inc source + 1
:       rol
        bcc next
        rts
.endproc

.proc await_sync
        bit MECHANISM
        bmi await_sync
        lda HEAD
        clv
        rts
.endproc

; Goes to wanted_track, a track at a time, and sets its bit rate.
.proc move_head
        ldy #1
        lda head_track
        cmp wanted_track
        beq arrived
        bcc :+
        ldy #<-1
:       sty value
        tya
        clc
        adc head_track
        sta head_track
        jsr half_step
        jsr half_step
        jmp move_head

arrived:
        ldx #3
:       cmp zone_ends,x
        bcc :+
        dex
        bne :-
:       lda MECHANISM
        and #<~(3 * ZONE_STEP)
        ora zones,x
        sta MECHANISM
        rts

zone_ends: .byte 0, 31, 25, 18
zones:     .byte 0, ZONE_STEP, 2 * ZONE_STEP, 3 * ZONE_STEP
.endproc

.proc half_step
        lda MECHANISM
        clc
        adc value
        eor MECHANISM
        and #STEPPER
        eor MECHANISM
        sta MECHANISM
        ldx #0
:       jsr wait
        dex
        bne :-
wait:   rts
.endproc

; Each code's nibble, twice over.
nibbles:
        .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, $88, $00, $11, 0, $cc, $44, $55
        .byte 0, 0, $22, $33, 0, $ff, $66, $77, 0, $99, $aa, $bb, 0, $dd, $ee, 0
