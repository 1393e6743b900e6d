; Reads the keyboard and the second button as two more bits of the joystick, and opens the pause menu.

.include "progress.inc"

budget_title "Keys and the second button"

byte_settings menu_keys, menu_hold, space_mask
word_settings second_script
.import port_in_play

KEYS_ROW     = %10000000 ; has Space and Run/Stop, and is read while it is low
POTS_OF_2    = %01000000 ; low for the paddles of port 2, while KEYS_ROW is high
SPACE_KEY    = %00010000 ; and fire in port 1
RUN_STOP_KEY = %10000000

section variables
held_before: .byte $ff
  with menu_hold
hold_left:   .res 1
held_weapon: .res 2 ; as the hold began, since that may change it
  end_with
  with second_jumps
second_pressed: .res 1
  end_with

section code

patch port_in_play
    jsr read_controls
end_patch

; The second button pulls the first paddle's line of port 2 high.
; Out: A as the port, with JOY_SECOND and JOY_MENU low too while they are held.   Changes: Y.
.proc read_controls
    ldy #KEYS_ROW | POTS_OF_2
    sty CIA1_DIRECTION_A
    ldy #<~KEYS_ROW
    sty CIA1_PORT_A
    lda CIA1_PORT_A
    ora #<~JOY_ALL
    ldy CIA1_PORT_B
    .assert RUN_STOP_KEY = $80, error, "tested as the sign"
    bmi :+
    and #<~JOY_MENU
:   pha
    tya
    ldy #<~POTS_OF_2
    sty CIA1_PORT_A
    and #SPACE_KEY
    tay
    pla
    cpy #0
    bne :+
    and #space_mask
:
  with second_button
    bit SID_POT_X
    bmi done
    and #<~JOY_SECOND
  end_with
done:
    rts
.endproc

hook_call play, step_player, obey_keys, step_on
; In:  A JOY_ bits.
.proc obey_keys
    tax
    eor held_before
    stx held_before
    and held_before
    ldy joystick_ignored
    bne ignore
    ldy player_down
    beq obey
ignore:
    lda #0
    tax
obey:
  with second_jumps
    sta second_pressed
  end_with
  with second_script
    pha
    and #JOY_SECOND
    beq :+
    txa
    pha
    jsr run_second_script
    pla
    tax
:   pla
  end_with
  with menu_keys
    and #menu_keys
    bne pause
  end_with
  with menu_hold
    cpx #JOY_DOWN | JOY_FIRE
    bne wait
    lda player_state
    .assert STATE_AIR = 0, error, "tested as zero"
    beq wait
    lda hold_left
    beq wait
    dec hold_left
    bne step
    lda held_weapon
    sta actor_holds_low + PLAYER
    lda held_weapon + 1
    sta actor_holds_high + PLAYER
    inc status_changed
    jmp pause
wait:
    lda #menu_hold
    sta hold_left
    lda actor_holds_low + PLAYER
    sta held_weapon
    lda actor_holds_high + PLAYER
    sta held_weapon + 1
  end_with
step:
    lda held_before
    jmp step_on
  with menu_keys
pause:
    lda #0
    jsr open_screen
    lda #0
    sta held_before
    tax
    beq obey
  end_with
.endproc

  with second_script
; Unless it is still running.
.proc run_second_script
    copy_word pointer, #second_script
    ldy #0
    sty script_subject
    sty script_subject + 1
    lda #HOOK_OBJECT
    jmp start_once
.endproc
  end_with

  with second_jumps
hook_call step_player, choose_jump, jump_by_second, choose_on
; It jumps as fire does in a game without weapons.
.proc jump_by_second
    jsr choose_on
    lda second_pressed
    and #JOY_SECOND
    beq done
    lda #JOY_FIRE
    sta jump_pressed
done:
    rts
.endproc
  end_with
