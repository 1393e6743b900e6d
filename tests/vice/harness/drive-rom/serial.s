; Device 8 on the serial bus.

.include "rom.inc"

BUS_DIRECTION = $1802
DEVICE        = 8
LISTEN        = $20
TALK          = $40
SECONDARY     = $60

.zeropage
role:      .res 1 ; LISTEN, TALK or 0
addressed: .res 1 ; not 0 if a secondary address would be for us
channel:   .res 1
text_size: .res 1
atn_state: .res 1 ; BUS_ACKNOWLEDGE or 0
shifter:   .res 1

.segment "VECTORS"
        .addr reset, reset, reset

.segment "RESET"

.proc reset
        sei
        cld
        ldx #$ff
        txs
        lda #0
        sta BUS
        sta role
        sta text_size
        lda #BUS_DATA_OUT | BUS_CLOCK_OUT | BUS_ACKNOWLEDGE
        sta BUS_DIRECTION
        jsr start_dos
        jmp idle
.endproc

.code

; Acts on what has been sent, and waits for ATN.
.proc idle
        lda #0
        sta BUS
        lda text_size
        beq wait
        jsr take_text
        lda #0
        sta text_size
wait:   bit BUS
        bpl wait
        .assert * = attention, error, "idle runs on into attention"
.endproc

; Takes the bytes that come under ATN, and then plays the role that they give.
.proc attention
        ldx #$ff
        txs
        lda #BUS_ACKNOWLEDGE
        sta atn_state
        ora #BUS_DATA_OUT
        sta BUS
        lda #0
        sta addressed
        jsr pause               ; CLOCK may fall a little after ATN
next:   lda BUS
        bpl over
        and #BUS_CLOCK_IN
        bne next
        jsr receive_byte
        cmp #SECONDARY
        bcs secondary
        ldx #0
        cmp #LISTEN | DEVICE
        beq ours
        cmp #TALK | DEVICE
        bne set_role
ours:   eor #DEVICE
        tax
set_role:
        stx role
        stx addressed
        jmp next
secondary:
        ldx addressed
        beq next
        and #$0f
        sta channel
        jmp next

over:   lda #0
        sta atn_state
        lda role
        beq idle
        cmp #TALK
        beq talk
        .assert * = listen, error, "attention runs on into listen"
.endproc

.proc listen
        lda #BUS_DATA_OUT
        sta BUS
next:   jsr sample
        and #BUS_CLOCK_IN
        bne next
        jsr receive_byte
        ldx text_size
        sta text,x
        inc text_size
        jmp next
.endproc

; Sends the channel's bytes. With none to send it lets the C64 time out.
.proc talk
        lda #0
        sta BUS
:       jsr sample
        and #BUS_CLOCK_IN
        bne :-
next:   lda #BUS_CLOCK_OUT
        sta BUS
        jsr pause
        jsr peek_byte
        sta shifter
        php
        lda #0
        sta BUS
        plp
        bcs finished
        php
        jsr await_data_high
        plp
        bne not_last
        jsr await_data_low
        jsr await_data_high
not_last:
        ldy #8
next_bit:
        lda #BUS_CLOCK_OUT
        sta BUS
        jsr pause
        lsr shifter
        bcs :+
        ora #BUS_DATA_OUT
:       sta BUS
        and #BUS_DATA_OUT
        sta BUS
        jsr pause
        dey
        bne next_bit
        lda #BUS_CLOCK_OUT
        sta BUS
        jsr drop_byte
        jsr await_data_low
        jmp next

finished:
        jsr sample
        jmp finished
.endproc

; Call it once the talker has let go of CLOCK.
; Out: A.   Changes: X, Y.
.proc receive_byte
        lda atn_state
        sta BUS
:       jsr sample_any          ; until all who listen are ready
        lsr
        bcs :-
        ldx #16                 ; over 200 microseconds without CLOCK announce the last byte
:       lda BUS
        and #BUS_CLOCK_IN
        bne bits
        dex
        bne :-
        lda atn_state
        ora #BUS_DATA_OUT
        sta BUS
        jsr pause
        lda atn_state
        sta BUS
:       jsr sample_any
        and #BUS_CLOCK_IN
        beq :-

bits:   ldy #8
next:   lda BUS
        eor #BUS_DATA_IN
        lsr
        and #BUS_CLOCK_IN >> 1
        bne next
        ror shifter
:       lda BUS
        and #BUS_CLOCK_IN
        beq :-
        dey
        bne next
        lda atn_state
        ora #BUS_DATA_OUT
        sta BUS
        lda shifter
        rts
.endproc

; Reads the bus, and breaks off if ATN has come or gone.
; Out: A.
.proc sample_any
        lda atn_state
        beq sample
        lda BUS
        bpl :+
        rts
:       jmp attention
.endproc

; The same, where there is no ATN.
.proc sample
        lda BUS
        bmi :+
        rts
:       jmp attention
.endproc

.proc await_data_high
        jsr sample
        lsr
        bcs await_data_high
        rts
.endproc

.proc await_data_low
        jsr sample
        lsr
        bcc await_data_low
        rts
.endproc

; Takes 73 cycles, which outlast a bad line.
; Changes: X.
.proc pause
        ldx #12
:       dex
        bne :-
        rts
.endproc
