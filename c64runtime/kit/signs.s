; Draws a sign over each guard that is suspicious or alert. They come after all actors, and so are the first to go where
; parts are short.

.include "combat.inc"
.include "story.inc"

byte_settings suspicious_sign, alert_sign ; twice their animations
word_settings sign_sprite                 ; a Far
.import mood, moving_max, find_prop_slot, draw_frame_add_pixels

hook_call show_world, draw_actors, draw_signs, draw_on
; Changes: A, X, Y, temp, pointer, far.
.proc draw_signs
    jsr draw_on
    ldx last_target
next:
    load_mood
    cmp #MOOD_CALM + 1
    bcs draw
drawn:
    dex
    bpl next
done:
    rts

draw:
    stx guard
    pha
    copy_word pointer, #sign_sprite
    ldy #0
    jsr find_far
    ldy #suspicious_sign
    pla
    bpl :+
    ldy #alert_sign
:   jsr find_prop_slot
    beq done
    lda (far),y
    sta actor_step_low,x
    iny
    lda (far),y
    sta actor_step_high,x
    ldy guard
  .repeat 4, byte
    lda actor_x_low + byte * ACTOR_SLOTS,y
    sta actor_x_low + byte * ACTOR_SLOTS,x
  .endrepeat
    lda actor_shift_x,y
    sta actor_shift_x,x
    lda actor_shift_y,y
    sta actor_shift_y,x
    txa
    pha
    clc
    adc #2 * ACTOR_SLOTS ; on to actor_y_low
    tax
    lda actor_above,y
    eor #$ff
    jsr draw_frame_add_pixels
    pla
    tax
    jsr draw_actor
guard = * + 1
    ldx #0
    lda moving_max ; as draw_cast ends
    cmp sprites_end
    bcs drawn
    sta camera_crossed
    bcc drawn
.endproc
