; Stands in for the engine in rig.c, which stops it, fills in a call and lets it run round again.

.include "hardware.inc"
.include "layout.inc"
.include "loader.inc"

SHOW_LINE    = 240
MUSIC_ROUNDS = 140 ; of 10 cycles
SCREEN_ON    = $1b

.code

ready:  nop
        lda #0
argument := * - 1
        jsr ready
routine := * - 2
returned:
        jmp ready

frames: .word 0
errand: .addr nothing ; the next interrupt calls this, once

; Turns the screen and eight sprites on, with an interrupt in each frame that is as long as a busy song's.
.proc start_show
        ldx #2 * 7
:       txa
    .repeat 3
        asl
    .endrepeat
        adc #50
        sta VIC_SPRITE_X,x
        sta VIC_SPRITE_Y,x
        dex
        dex
        bpl :-
        lda #$ff
        sta VIC_SPRITE_ENABLE
        lda #SCREEN_ON
        sta VIC_CONTROL_Y
        lda #<interrupt
        sta IRQ_VECTOR
        lda #>interrupt
        sta IRQ_VECTOR + 1
        lda #SHOW_LINE
        sta VIC_RASTER
        lda #1
        sta VIC_IRQ_STATUS
        sta VIC_IRQ_ENABLE
        cli
        rts
.endproc

.proc interrupt
        pha
        lda #1
        sta VIC_IRQ_STATUS
        inc frames
        bne :+
        inc frames + 1
:       jsr run_errand
        lda #<nothing
        sta errand
        lda #>nothing
        sta errand + 1
        lda #MUSIC_ROUNDS
        sec
:       nop
        bit load_to
        sbc #1
        bne :-
        pla
frame_done:
        rti

run_errand:
        jmp (errand)
.endproc

; The monitor changes the disk when one of these is called.
insert_0: rts
insert_1: rts
insert_2: rts
nothing:  rts

; Sets the ports up as the Kernal does after a reset, which a freezer's button does not pass on to the drive. Then it
; waits a third of a second.
.proc restart
        IOINIT = $ff84

        sei
        lda #BANK_KERNAL
        sta CPU_PORT
        jsr IOINIT
        ldy #0
:       dex
        bne :-
        dey
        bne :-
        rts
.endproc
