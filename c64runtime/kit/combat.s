; The player's attack: its pose, the ammunition that it takes, and changing weapons.

.include "combat.inc"

byte_settings weapon_count, reload_sound, empty_sound
.import find_arms, read_count, strike_pose, aim_index, shot_pose, trigger
.export changing_magazine

DRAW_TICKS = 4 ; from taking a weapon to firing it

hook_call use_joystick, fire_weapon, attack, fire_on
; Fires the player's weapon in its pose, or takes the next one if it is empty.
; Changes: A, X, Y, temp, pointer, type.
.proc attack
    jsr find_arms
    beq done
  with down_changes_weapon
    lda aim_index
    cmp #AIM_CROUCHED
    beq next_weapon
  end_with
  with ammunition
    ldy #Arms::ammo
    jsr read_count
    beq empty
  end_with
    ldy #Arms::trigger
    lda (type),y
    sta trigger
    iny
    lda (type),y
    sta temp
  with aim_eight_ways
    lda #Arms::shot_poses
    jsr read_pose
    sta shot_pose
  end_with
    lda #Arms::poses
    jsr read_pose
    ldy temp
    jsr strike_pose
    jsr fire_on
  with ammunition
    bcs spend_round
  end_with
done:
    rts

read_pose:
    clc
    adc aim_index
    tay
    lda (type),y
    rts

empty:
  with empty_sound
    lda #empty_sound
    jsr game + Game::start_sound
  end_with
    falls_into next_weapon
.endproc

; Takes the next weapon that the player has, or comes round to the same one.
; In:  type is the Arms of theirs.   Changes: A, X, Y, temp, pointer.
.proc next_weapon
    left = temp

    lda #DRAW_TICKS
    sta actor_cooldown + PLAYER
    sta status_changed
    lda #weapon_count
    sta left
next:
    ldy #Arms::next
    jsr read_type
    sta actor_holds_low + PLAYER
    sty actor_holds_high + PLAYER
    jsr find_arms
    ldy #Arms::owned
    jsr read_count
    bne done
    dec left
    bne next
done:
    rts
.endproc

  with ammunition

; After a shot. The magazine's last round starts its change.
; Changes: A, X, Y, pointer.
.proc spend_round
    jsr find_arms
    ldy #Arms::ammo
    jsr read_count
    bcc done
    sbc #1
    sta (state_byte),y
   with magazines
    ldy #Arms::fired
    jsr read_count
    bcc done
    adc #0
    ldy #Arms::magazine
    cmp (type),y
    bcc :+
    iny
    lda (type),y
    sta actor_cooldown + PLAYER
    sta changing_magazine
    lda #0
:   ldy #0
    sta (state_byte),y
   end_with
done:
    rts
.endproc

  end_with
  with magazines

section variables
changing_magazine: .res 1

section code

hook_call tick_actors, tick_player, end_change, tick_on
; Ends a magazine's change once its time is over.
.proc end_change
    jsr tick_on
    lda actor_cooldown + PLAYER
    bne done
   with reload_sound
    ldx changing_magazine
   end_with
    sta changing_magazine
   with reload_sound
    beq done
    lda #reload_sound
    jmp game + Game::start_sound
   end_with
done:
    rts
.endproc

  end_with

; The kit leaves a tick less time to spare, so any part beside a player of two earns the next tick its head start.
.import draw_cast_busy
patch draw_cast_busy + 1
    .byte 3
end_patch
