; The commands and values whose first argument is an actor.

.include "kit.inc"

budget_title "Script commands"
.export command_walk, command_face, command_animate, command_attack, command_spawn, command_hide, command_reveal
.export command_remove, command_hurt, command_heal, command_defeated, command_health, command_x_of, command_y_of
.export command_distance, find_tile

who    = script_arguments
second = script_arguments + 2

SETTLING = 3   ; ticks
PARKED   = $80 ; added to the row of a hidden actor that has no record to wait in

; Out: A and Y, the tile in this area that the second and third argument mean.   Keeps X.
.proc find_tile
    stx temp
    lda area + Area::width
    ldx area + Area::height
    jsr clamp_tile
    ldx temp
    rts
.endproc

new_part
; The other arguments are a column and a row. It waits until the actor is there, or gives up.
.proc command_walk
    jsr summon_argument
    bcc done
    jsr find_tile
    cpx #PLAYER
    jeq walk_player
    lsr script_progress
    bcs :+
    jsr order_actor
:   .assert ORDER_GO = $80, error, "tested as the sign"
    lda actor_order,x
    bpl done
    inc script_progress
    jmp script_again
done:
    rts
.endproc

new_part
; The second argument is 1 for left, and 0 for right.
.proc command_face
    jsr summon_argument
    bcc :+
    lda second
    asl
    .assert FACING_LEFT = 2, error, "left is 1"
    sta actor_facing,x
:   rts
.endproc

new_part
; The second argument is an animation's number.
.proc command_animate
    jsr summon_argument
    bcc done
    lda second
    cpx #PLAYER
    beq player
    ldy script_progress
    bne settling
    ldy actor_mode,x
    bne play_it
settling: ; it has only just come to life, and its behaviour is about to choose an animation
    inc script_progress
    cpy #SETTLING
    beq play_it
    jmp script_again
player:
    sta player_pose
play_it:
    jmp restart_animation
done:
    rts
.endproc

new_part
.proc command_attack
    jsr summon_argument
    bcc done
    cpx #PLAYER
    jeq fire_weapon
    jsr is_dying
    jne start_attack
done:
    rts
.endproc

new_part
; The first argument is a type, or 0 for one that the game cannot show.
.proc command_spawn
    lda who
    ora who + 1
    clc
    beq :+
    lda who
    ldy who + 1
    jsr create_actor
:   jcc script_give_carry
    jsr find_tile
    jsr place_actor
    lda actor_id_low,x
    ldy actor_id_high,x
    jmp script_give
.endproc

new_part
.proc command_hide
    jsr find_actor_bits
    bcc unplaced
    .assert ACTOR_HIDDEN_BIT = 1, error, "the mask is shifted once"
    asl
    ora (state_byte),y
    sta (state_byte),y
    jsr find_other
    jcs put_away
done:
    rts
unplaced:
    jsr find_other
    bcc done
    lda actor_y_high,x
    ora #PARKED
    sta actor_y_high,x
    lda #0
    sta actor_code_high,x
    sta actor_flags,x
    sta actor_mode,x
    sta actor_order,x
    rts
.endproc

new_part
.proc command_reveal
    jsr find_actor_bits
    bcc unplaced
    asl
    eor #$ff
    and (state_byte),y
    sta (state_byte),y
done:
    rts
unplaced:
    jsr find_other
    bcc done
    lda actor_y_high,x
    bpl done
    eor #PARKED
    sta actor_y_high,x
    jsr find_own_type
    jmp dress_actor
.endproc

new_part
.proc command_remove
    jsr find_actor_bits
    bcc :+
    ora (state_byte),y
    sta (state_byte),y
:   jsr find_other
    jcs remove_actor
    rts
.endproc

new_part
; As find_argument, for any actor but the player and those who are dying.
.proc find_other
    jsr find_argument
    bcc done
    jsr is_dying
    clc
    beq done
    cpx #PLAYER + 1
done:
    rts
.endproc

new_part
; In:  X actor.   Out: Z if it is defeated, and still there.
.proc is_dying
    lda actor_code_low,x
    cmp #<lie_dying
    bne :+
    lda actor_code_high,x
    cmp #>lie_dying
:   rts
.endproc

new_part
; The second argument of these two is an amount of health.
.proc command_hurt
    jsr find_amount
    bcc unharmed
    inc actor_flash,x
    jmp wound_actor
.endproc

.proc command_heal
    jsr find_amount
    jcs heal_actor
.endproc
unharmed:
    rts

; Out: carry set, X the actor and A the second argument up to 255, if there is such an actor and that is above 0.
.proc find_amount
    jsr summon_argument
    bcc done
    lda #$ff
    ldy second + 1
    bmi none
    bne done
    lda second
    bne done
none:
    clc
done:
    rts
.endproc

new_part
; Gives 1 for an actor that is no longer there, too.
.proc command_defeated
    jsr find_actor_bits
    bcc unplaced
    and (state_byte),y
by_value:
    cmp #1
give:
    jmp script_give_carry
unplaced:
    jsr find_argument
    bcc gone
    lda player_down
    cpx #PLAYER
    beq by_value
    jsr is_dying
    clc
    bne give
gone:
    sec
    bcs give
.endproc

new_part
; These three give 0 for an actor that is not in this area.
.proc command_health
    jsr locate_argument
    falls_into give_if_found
.endproc

; In:  A a value, and carry set; or else it gives 0.
.proc give_if_found
    jcc script_give_carry
    ldy #0
    jmp script_give
.endproc

.proc command_x_of
    jsr locate_argument
    txa
    jmp give_if_found
.endproc

.proc command_y_of
    jsr locate_argument
    tya
    jmp give_if_found
.endproc

new_part
; Gives tiles from the player, or the highest number for an actor that is not in this area.
.proc command_distance
    jsr locate_argument
    bcc far_off
    jsr find_distance
    ldy #0
    jmp script_give
far_off:
    lda #$ff
    ldy #$7f
    jmp script_give
.endproc

new_part
; In:  X and Y a tile.   Out: A how far the player is from it; temp and temp + 1, how far across and down.
.proc find_distance
    txa
    ldx #0
    jsr find_gap
    sta temp
    tya
    ldx #<(player_y - player_x)
    jsr find_gap
    sta temp + 1
    cmp temp
    bcs :+
    lda temp
:   rts

find_gap:
    sec
    sbc player_x + 1,x
    bcs :+
    eor #$ff
    adc #1
:   rts
.endproc
