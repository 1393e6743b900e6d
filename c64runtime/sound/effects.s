; Plays sound effects, each on its own voice. sound.inc describes the entries, and sound.def an effect's bytes.

.include "sound.inc"

TOP_OCTAVE = 7

; An Effects
    jmp play_effects
    jmp start_sound

wanted:     .res VOICES ; twice the number of the effect that is to start, or 0
waits:      .res VOICES ; frames until the next step
step_low:   .res VOICES
step_high:  .res VOICES
registers:  .byte 0, VOICE_REGISTERS, 2 * VOICE_REGISTERS

.define OCTAVE_6 17820, 18880, 20003, 21192, 22452, 23787, 25202, 26700, 28288, 29970, 31752, 33640

.macro for_ntsc pitch, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12
  .ifnblank pitch
    .word (pitch * 9634 + 5000) / 10000
    for_ntsc p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12
  .endif
.endmacro

pal_pitches:  .word OCTAVE_6
ntsc_pitches: for_ntsc OCTAVE_6

; Asks for an effect, unless its voice has one of a higher priority. The interrupt may come between any two
; instructions: it looks at a voice only while that has a priority, and frees it only while nothing is wanted.
; In:  A the effect, or 0.   Changes: A.
.proc start_sound
    asl
    beq done
    stx kept_x
    sty kept_y
    tay
    lda effects - 2,y
    sta heading
    lda effects - 1,y
    sta heading + 1
heading = * + 1
    lda a:0
    pha
    and #EFFECT_PRIORITY - 1
    tax
    pla
    .assert EFFECT_PRIORITY = 4, error, "two shifts"
    lsr
    lsr
    cmp voice_priorities,x
    bcc outranked
    pha
    tya
    sta wanted,x
    pla
    sta voice_priorities,x
outranked:
kept_x = * + 1
    ldx #0
kept_y = * + 1
    ldy #0
done:
    rts
.endproc

; Changes: A, X, Y, sound_scratch.
.proc play_effects
    ldx #VOICES - 1
next:
    lda voice_priorities,x
    beq :+
    jsr play_voice
:   dex
    bpl next
    rts
.endproc

; Takes the voice, and empties its envelope. After a slower rate the SID's envelope can stand still for 33 ms, so the
; first step waits that out.
; In:  X the voice, A its priority, Y twice the effect.   Changes: A, Y.
.proc restart_voice
    take_voice
    lda effects - 2,y
    sta step_low,x
    lda effects - 1,y
    sta step_high,x
    lda #EFFECT_RESTART_FRAMES
    sta waits,x
    ldy registers,x
    lda #0
    sta wanted,x
    sta SID_CONTROL,y
    sta SID_ATTACK_DECAY,y
    sta SID_SUSTAIN_RELEASE,y
    rts
.endproc

; In:  X the voice, A its priority.   Changes: A, Y, sound_scratch.
.proc play_voice
    step = sound_scratch ; the last byte that has been read

    ldy wanted,x
    bne restart_voice
    dec waits,x
    bne done
    lda step_low,x
    sta step
    lda step_high,x
    sta step + 1
    ldy #0
next:
    iny
    lda (step),y
    .assert EFFECT_NOTE = $80 && EFFECT_END = 0, error, "told by the flags"
    bmi note
    beq finish
    cmp #EFFECT_WRITE
    bcc wait
    sbc #EFFECT_WRITE
    clc
    adc registers,x
    sta register
    iny
    lda (step),y
register = * + 1
    sta SID
    jmp next
finish:
    sta voice_priorities,x
done:
    rts
wait:
    sta waits,x
keep_place:
    tya
    clc
    adc step
    sta step_low,x
    bcc :+
    inc step_high,x
:   rts

note:
    pha
    inc waits,x
    jsr keep_place
    pla
    ; falls into set_note
.endproc

; In:  X the voice, A an EFFECT_NOTE.   Changes: A, Y, sound_scratch.
.proc set_note
    octave = sound_scratch
    high   = sound_scratch + 1

    pha
    and #EFFECT_SEMITONE - 1
    sta octave
    pla
    .assert EFFECT_SEMITONE = 8, error, "two shifts leave twice the semitone"
    lsr
    lsr
    and #%00011110
    ldy line_cycles
    cpy #PAL_LINE_CYCLES + 1
    bcc :+
    adc #ntsc_pitches - pal_pitches - 1 ; and the carry
:   tay
    lda pal_pitches + 1,y
    sta high
    lda pal_pitches,y
    ldy octave
    cpy #TOP_OCTAVE - 1
    beq write
    bcs double
halve:
    lsr high
    ror
    iny
    cpy #TOP_OCTAVE - 1
    bne halve
write:
    ldy registers,x
    sta SID_FREQUENCY,y
    lda high
    sta SID_FREQUENCY + 1,y
    rts
double:
    asl
    rol high
    bcc write
    lda #$ff ; B7 is just beyond a PAL machine
    sta high
    bne write
.endproc

; The build appends each effect's address, and then the effects.
effects:
