; A player who stands still in a cover spot is hidden and cannot be hit, unless a guard is watching them.

.include "combat.inc"
.include "video.inc"

byte_settings cover_colour, hide_pose
.import exposed, strike_pose
.export in_cover

section variables
in_cover: .res 1

section code

hook_call tick_actors, tick_player, take_cover, tick_on
; Out: in_cover.   Changes: A, X, Y, pointer.
.proc take_cover
    jsr tick_on
    ldx player_state
    dex
    .assert STATE_GROUND = 1, error, "X is 0 there"
    txa
    ora speed_x
    ora exposed
    ora actor_cooldown + PLAYER
    clc
    bne :+
    lda player_x + 1
    sta probe_x + 1
    offset_word probe_y, player_y, -PIXEL
    lda #LINK_COVER
    jsr find_link
:   lda #0
    rol
    sta in_cover
  with hide_pose
    beq :+
    tay
    lda #hide_pose
    jmp strike_pose
:
  end_with
    rts
.endproc

hook hit_actor, shelter, hit_on
; In:  as hit_actor.
.proc shelter
    cpy in_cover
    .assert PLAYER = 0, error, "only Y = 0 is less than 1"
    jcs hit_on
    rts
.endproc

; The player's parts come next, except in dialogue.
hook draw_actors_limited, note_place, limit_on
.proc note_place
    ldx sprites_end
    stx first_part
    jmp limit_on
.endproc

hook_call show_world, draw_actors, shade_player, draw_on
; Gives the player's parts cover_colour while they are in cover.
; Changes: A, X, Y, pointer.
.proc shade_player
    jsr draw_on
    lda panel_taken
    cmp in_cover
    bcs done
    ldx #PLAYER
    jsr find_frame
    ldy #Frame::part_count
    lda (frame),y
    tay
::first_part := * + 1
    ldx #0
next:
    dey
    bmi done
  .repeat 2, second
    lda sprite_colour + second * LIST_SIZE,x
    and #$f0
    ora #cover_colour
    sta sprite_colour + second * LIST_SIZE,x
  .endrepeat
    inx
    bne next
done:
    rts
.endproc
