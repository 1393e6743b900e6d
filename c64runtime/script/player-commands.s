; The commands that take the joystick from the player. Those that hold it do so afresh in each tick, so that a script
; that is cut short leaves nothing held.

.include "kit.inc"

budget_title "Script commands"
.export command_freeze, command_release, command_arm, command_disarm, command_joystick

PATIENCE = 25 ; ticks that a walk goes on without coming nearer

; HOOK_FROZE lets script_ended release the player, should the script be cut short.
.proc command_freeze
    ldx script_running
    lda coroutine_hook,x
    ora #HOOK_FROZE
    sta coroutine_hook,x
    lda #$ff
    sta frozen
    sta joystick_ignored
    rts
.endproc

.proc command_release
    ldx script_running
    lda coroutine_hook,x
    and #<~HOOK_FROZE
    sta coroutine_hook,x
    lda #0
    sta frozen
    rts
.endproc

new_part
; The argument of these two is a Weapon.
.proc command_arm
    lda script_arguments
    ldy script_arguments + 1
hold:
    sta actor_holds_low + PLAYER
    sty actor_holds_high + PLAYER
    inc status_changed
    rts
.endproc

; The player goes back to the weapon that they started with, unless it is this one.
.proc command_disarm
    lda actor_holds_low + PLAYER
    ldy actor_holds_high + PLAYER
    jsr is_argument
    bne done
    lda game + Game::weapon
    ldy game + Game::weapon + 1
    jsr is_argument
    bne command_arm::hold
    lda #0
    tay
    beq command_arm::hold

is_argument:
    cmp script_arguments
    bne done
    cpy script_arguments + 1
done:
    rts
.endproc

new_part
; The arguments are buttons and frames. It counts the frames down where they lie on the stack.
.proc command_joystick
    frames = script_arguments + 2

    lda frames
    ldy frames + 1
    bmi done
    ora frames + 1
    beq done
    ldx script_top
    lda frames
    sec
    sbc #2
    sta script_stack_low + 2,x
    bcs :+
    dec script_stack_high + 2,x
:   lda script_arguments
    and #JOY_ALL
hold:
    sta joystick_forced
    lda #$ff
    sta joystick_ignored
    jmp script_again
done:
    rts
.endproc

; Steers the player straight for a tile, by the stairs and ladders on the way. The tile above a floor counts as that floor.
; In:  A the column, Y the row.
.proc walk_player
    column = temp + 2
    row    = temp + 3

    sta column
    sty row
    tax
    jsr find_distance
    lda temp
    clc
    adc temp + 1
    ldx script_progress
    beq nearer
    cmp nearest
    bcs :+
nearer:
    sta nearest
    lda #PATIENCE
    sta script_progress
:   dec script_progress
    beq done

    ldx #0
    lda player_y + 1
    sec
    sbc row
    bcc down
    ldy player_state
    cpy #STATE_GROUND
    bne :+
    cmp #2
    bcc across
:   cpy #STATE_AIR
    beq across
    ldx #JOY_UP
    txa ; as if it were held already, so that it works nothing
    ora joystick
    sta joystick
    bne across
down:
    ldx #JOY_DOWN
across:
    txa
    ldx column
    cpx player_x + 1
    beq there
    ora #JOY_RIGHT
    bcs command_joystick::hold
    eor #JOY_RIGHT | JOY_LEFT
    bne command_joystick::hold
there:
    tax
    bne command_joystick::hold
    ldx player_state
    .assert STATE_AIR = 0, error, "tested as zero"
    beq command_joystick::hold
done:
    rts
.endproc

section variables
nearest: .res 1 ; tiles, across plus down
