; The speaker's portrait and speech bubble, and the game's standing still around them.

.include "engine.inc"
.include "story.inc"

NEAR_LEFT     = 104 ; a player this near the view's left has the portrait on the right
OVERLAP       = 21 ; parts that are nearer than this on both axes
BUBBLE_HEIGHT = 14
BUBBLE_COLOUR = WHITE

.segment "STORY_VARIABLES"
speaker:        .res 1 ; a slot plus 1, set in each tick that has a bubble
portrait_place: .res 4
portrait_end:   .res 1 ; of its parts

.segment "STORY"

bubble_step = * - Step::frames
    .word bubble_frame, bubble_frame
bubble_frame:
    .byte 1
    .word bubble_bank, 0
bubble_part:
    .byte 0, OFFSET_BIAS - 5, BUBBLE_COLOUR, 2
bubble_bank:
    .word bubble_images - 2
    .byte 0
bubble_images:
    .word bubble_image
bubble_image:
    .word %110110000 << 7
    .byte %00011111, %01111111, %01111111, %11111111, %11100110, %11100110, %11111111
    .byte %11111000, %11111110, %11111110, %11111111, %01100111, %01100111, %11111111
    .byte %01111111, %01111111, %00011111, %00000111, %00000110, %00000100, %00000000
    .byte %11111110, %11111110, %11111000, %00000000, %00000000, %00000000, %00000000

; Takes the panel from the status, and the joystick from the player.
; Changes: A.
.proc open_dialogue
    lda #1
    sta panel_taken
    lda #0
    sta joystick_allowed
    jmp wake_story
.endproc

; Once a tick: holds the actors still while someone speaks, and ends the dialogue when no one does. After that, what is
; held on the joystick counts once it has been let go.
; Changes: A, X.
.proc update_dialogue
    lsr turn
    bne hold_actors
    lda joystick_allowed
::port_after_dialogue := *
    ora CIA1_PORT_A
    ora #<~JOY_ALL
    sta joystick_allowed
    lsr panel_taken
    bcc done
    jsr clear_panel
    sta actor_step_high + PORTRAIT
    jsr forget_status
    jsr init_panel
    jsr print_area_name
    jmp update_status

hold_actors:
    ldx #ACTING_SLOTS - 1
next:
    lda #0
    sta actor_shift_x,x
    sta actor_shift_y,x
    lda actor_animation,x
    cmp #ANIMATION_RUN
    bne :+
    lda #3 ; enough to hold the step for this tick
    sta actor_timer,x
:   dex
    bne next
done:
    rts
.endproc

; Out: A 0.   Changes: X.
.proc clear_panel
    lda #0
    ldx #PANEL_COLUMNS - 1
:   sta PANEL_CHARS,x
    sta PANEL_CHARS + SECOND_ROW,x
    dex
    bpl :-
    rts
.endproc

; Starts a portrait. Its slot is left without a sprite, so that nothing else draws it.
; In:  the Far of a Portrait, or of nothing, at Y from `pointer`.   Changes: A, X, Y, pointer, far.
.proc show_portrait
    jsr find_far
    beq none
    copy_word pointer, far
    lda player_pixel_x
    sec
    sbc camera_x
    tax
    lda player_pixel_x + 1
    sbc camera_x + 1
    ldy #Portrait::left + 3
    cpx #NEAR_LEFT
    sbc #0
    lda #0
    bcs :+
    ldy #Portrait::right + 3
    lda #FACING_LEFT
:   sta actor_facing + PORTRAIT
    ldx #3
:   lda (pointer),y
    sta portrait_place,x
    dey
    dex
    bpl :-

    ldy #Portrait::sprite
    jsr find_far
    sta actor_sprite_high + PORTRAIT
    lda far
    sta actor_sprite_low + PORTRAIT
    ldx #PORTRAIT
    lda #ANIMATION_STAND
    jsr restart_animation
    lda #0
    sta actor_sprite_high + PORTRAIT
    rts
none:
    sta actor_step_high + PORTRAIT
    rts
.endproc

; Draws the portrait and the bubble as the most important parts, and then the actors.
; Changes: A, X, Y.
.proc draw_with_speaker
    lda actor_step_high + PORTRAIT
    beq :+
    jsr draw_portrait
:   lda sprites_end
    sta portrait_end
    ldx speaker
    beq :+
    jsr draw_bubble
:   jsr draw_cast
    falls_into clear_portrait
.endproc

; The multiplexer decides by height which part is in front. So the parts that would overlap the portrait are left out.
.proc clear_portrait
    ldx sprites_end
next_part:
    cpx portrait_end
    beq done
    dex
    ldy portrait_end
next_pair:
    cpy sprites_start
    beq next_part
    dey
    lda sprite_y + LIST_SIZE,x
    sbc sprite_y + LIST_SIZE,y
    jsr is_apart
    bcs next_pair
    lda sprite_colour + LIST_SIZE,x
    eor sprite_colour + LIST_SIZE,y
    .assert PART_X_HIGH = $80, error, "tested as the sign"
    bmi next_pair
    lda sprite_x + LIST_SIZE,x
    sec
    sbc sprite_x + LIST_SIZE,y
    jsr is_apart
    bcs next_pair
    lda #$fe ; below the view
    sta sprite_y,x
    sta sprite_y + LIST_SIZE,x
    bcc next_part

; In:  A a difference, and the carry from it.
is_apart:
    bcs :+
    eor #$ff
:   cmp #OVERLAP
done:
    rts
.endproc

; Gives the portrait's slot the position that shows at portrait_place, and draws it.
; Changes: A, X, Y, temp, pointer.
.proc draw_portrait
    ldx #0
    ldy #PORTRAIT
next_axis:
    lda camera_x,x
    clc
    adc portrait_place,x
    sta temp
    lda camera_x + 1,x
    adc portrait_place + 1,x
  .repeat 4
    asl temp
    rol
  .endrepeat
    sta actor_x_high,y
    lda temp
    sta actor_x_low,y
    ldy #<(PORTRAIT + actor_y_low - actor_x_low)
    txa
    eor #2
    tax
    bne next_axis
    lda camera_shift
    sta actor_shift_x + PORTRAIT
    lda camera_shift + 1
    sta actor_shift_y + PORTRAIT
    ldx #PORTRAIT
    advance_step
    jmp draw_actor
.endproc

; Draws the speaker once more, with the bubble as their frame.
; In:  X speaker.
.proc draw_bubble
    dex
    lda #OFFSET_BIAS - BUBBLE_HEIGHT - 2
    sec
    sbc actor_above,x
    bcs :+
    lda #0
:   sta bubble_part + Part::y_offset
    lda actor_step_low,x
    pha
    lda actor_step_high,x
    pha
    lda #<bubble_step
    sta actor_step_low,x
    lda #>bubble_step
    sta actor_step_high,x
    jsr draw_actor
    pla
    sta actor_step_high,x
    pla
    sta actor_step_low,x
    lda #0
    sta speaker
    rts
.endproc
