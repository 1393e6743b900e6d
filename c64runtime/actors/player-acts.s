; What the player does among actors: shooting, talking, and getting up after a defeat.

.include "engine.inc"

TALK_TILES = 1

.segment "ACTOR_VARIABLES"
player_safe: .res 1 ; ticks for which nothing hurts them
trigger:     .res 1 ; fire has been held since it was pressed, and has not yet shot
script_errand: .res 1 ; not 0 if a script waits to move the player

.segment "COMBAT"

; Once a frame, after the objects have had the joystick.
; Changes: A, X, Y.
.proc use_joystick
    lda script_errand
    jne run_errand
    lda joystick_pressed
    ora trigger
    and joystick
    and #JOY_FIRE
    sta trigger
    beq :+
    lda actor_cooldown + PLAYER
    bne :+
    sta trigger
    ldx #PLAYER
    jsr fire_weapon
:   lda joystick_pressed
    and #JOY_UP
    bne talk
    lda player_down
    cmp #1
    beq get_up
    rts
.endproc

; The player goes back to the checkpoint. Without one they start the area again, and so do its actors' wounds.
.proc get_up
    sta mend_placed
    dec player_down
    sta actor_health + PLAYER
    ldx #PLAYER
    lda #$ff
    jsr heal_actor
    with_saves fall_back
    jmp return_to_entry
.endproc

; Runs the script of a talker beside the player, unless up has worked an object or enters a door.
.proc talk
    lda object_worked
    bne done
    ldx last_target
    beq done
next:
    lda actor_flags,x
    and #TYPE_TALKS
    beq :+
    lda #TALK_TILES
    jsr sees_player
    bcs found
:   dex
    bne next
done:
    rts
found:
    stx object_worked
    copy_word probe_x, player_x
    offset_word probe_y, player_y, -PIXEL
    lda #LINK_DOOR
    jsr find_link
    bcs done
    lda joystick_ignored ; for the door's script
    bne done
    ldx object_worked
    ldy #Type::sound
    jsr sound_actor
    ldy #Type::script
    jmp run_own_script
.endproc

; Once a tick. The player blinks while they are safe.
; Changes: A.
.proc tick_player
    lda actor_cooldown + PLAYER
    beq :+
    dec actor_cooldown + PLAYER
:   lda player_safe
    beq done
    dec player_safe
    and #2
    lsr
    sta actor_flash + PLAYER
    lda player_down
    cmp #2
    bcc done
    dec player_down
done:
    rts
.endproc
