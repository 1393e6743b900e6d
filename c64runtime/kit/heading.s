; Which of sixteen ways a top-down walker or a ship faces: their picture, their shots, and speeds along that way.

.include "kit.inc"

budget_title "Facing and shots"
word_settings heading_animations ; for each GAIT_, from up to down
.import aim
.import player_heading
.export gait, find_direction, along_direction, scale_byte, control_doors

ATTACK_TICKS = 6
CHEST        = 16 * PIXEL ; above the feet: where enemies aim at a side-on player
MIDDLE       = 6 * PIXEL

section variables
gait:        .res 1 ; GAIT_STILL or GAIT_MOVING
attack_left: .res 1 ; ticks

section code

; Out: A the direction, clockwise from up.
.proc find_direction
    lda player_heading
    clc
    adc #HEADING_STEP / 2
  .repeat 4
    lsr
  .endrepeat
    rts
.endproc

; In:  A an amount below 128, Y a direction.   Out: A how much of it goes right.   Changes: Y, temp.
; A direction that is DOWNWARDS more gives how much goes down.
.proc along_direction
    sty temp + 2
    pha
    tya
    and #DIRECTIONS / 2 - 1
    tay
    lda sines,y
    tay
    pla
    jsr scale_byte
    asl temp
    adc #0
    tay
    lda temp + 2
    and #DIRECTIONS / 2
    cmp #1
    tya
    bcc :+
    eor #$ff
    adc #0
:   rts

sines:
    .byte 0, 98, 181, 237, 255, 237, 181, 98
.endproc

; In:  A and Y.   Out: A and temp, the high and low byte of their product.   Changes: Y, temp + 1.
.proc scale_byte
    sta temp + 1
    sty temp
    lda #0
    ldy #8
    lsr temp
next:
    bcc :+
    clc
    adc temp + 1
:   ror
    ror temp
    dey
    bne next
    rts
.endproc

; Takes the player through a door that they have just pushed up at.
; Changes: A, X, Y.
.proc control_doors
    lda joystick_pressed
    and #JOY_UP
    beq done
    copy_word probe_x, player_x
    offset_word probe_y, player_y, -PIXEL
    lda #LINK_DOOR
    jsr find_link
    jcs follow_link
done:
    rts
.endproc

hook_call show_player, play_animation, show_heading, show_on
; In:  X the player.   Changes: A, Y, pointer.
.proc show_heading
    ldy player_down
    bne show
    lda gait
    beq :+
    sty player_pose
    .assert ANIMATION_STAND = 0, error, "that is no pose"
:   lda player_pose
    bne show
    jsr find_direction
    cmp #DIRECTIONS / 2 + 1
    bcc :+
    eor #DIRECTIONS - 1
    adc #0
    ldy #FACING_LEFT
:   sty actor_facing + PLAYER
    clc
  with attack_poses
    ldy attack_left
    beq :+
    dec attack_left
    adc #GAIT_ATTACKING
    bcc found
:
  end_with
    adc gait
found:
    tay
    lda heading_animations,y
show:
    jmp show_on
.endproc

hook_call fire_weapon, wake_actor, send_ahead, wake_on
; The player turns first, so that the shot leaves the right muzzle.
; In:  X their shot.
.proc send_ahead
    jsr wake_on
    jsr find_direction
    pha
    tay
    lda actor_pace,x
    jsr along_direction
    sta actor_speed_x,x
    pla
    clc
    adc #DOWNWARDS
    tay
    lda actor_pace,x
    jsr along_direction
    sta actor_speed_y,x
  with attack_poses
    lda #ATTACK_TICKS + 1
    sta attack_left
  end_with
    txa
    pha
    ldx #PLAYER
    lda #ANIMATION_DIE
    jsr show_heading
    pla
    tax
    rts
.endproc

hook_call fire_weapon, aim, aim_lower, aim_on
; Enemies aim at the body's middle.
; In:  as aim.
.proc aim_lower
    offset_word player_y, player_y, CHEST - MIDDLE
    jsr aim_on
    offset_word player_y, player_y, MIDDLE - CHEST
    rts
.endproc

hook command_face, face_heading, face_on
; A script that faces the player sets their heading too.
.proc face_heading
    lda script_arguments
    eor #PLAYER_ID
    ora script_arguments + 1
    bne :+
    lda script_arguments + 2 ; left is 1
    lsr
    ror
    ora #DIRECTIONS / 4 * HEADING_STEP
    sta player_heading
:   jmp face_on
.endproc
