; Chooses the player's picture, and puts its parts in a frame.

.include "engine.inc"
.include "video.inc"

FIRST_SPRITE_LINE = VIEW_TOP - 21 ; a sprite shows from the line after its Y

.zeropage
animation:  .res 1 ; an ANIMATION_ plus 1; 0 at first
step:       .res 2
step_timer: .res 1
part:       .res 2
part_bit:   .res 1
parts_left: .res 1
origin_x:   .res 2
origin_y:   .res 2

.code

; Starts the animation that suits the player's state, or advances it by a frame.
; Changes: A, X, Y.
.proc animate_player
    lda player_state
    cmp #STATE_GROUND
    beq on_ground
    ldx #ANIMATION_CLIMB + 1
    bcs chosen
    ldx #ANIMATION_FALL + 1
    bit speed_y
    bpl chosen
    ldx #ANIMATION_JUMP + 1
    bne chosen
on_ground:
    ldx #ANIMATION_STAND + 1
    lda speed_x
    beq chosen
    ldx #ANIMATION_RUN + 1
chosen:
    cpx animation
    beq advance
    stx animation
    txa
    asl
    tay
    ldx game + Game::animations - 2,y
    lda game + Game::animations - 1,y
start_step:
    stx step
    sta step + 1
    ldy #Step::duration
    lda (step),y
    sta step_timer
done:
    rts

advance:
    cpx #ANIMATION_CLIMB + 1
    bne :+
    lda speed_y
    beq done
:   dec step_timer
    bne done
    ldy #Step::next
    lda (step),y
    tax
    iny
    lda (step),y
    jmp start_step
.endproc

.macro find_origin origin, position, camera, corner
    lda position
    sec
    sbc camera
    sta origin
    lda position + 1
    sbc camera + 1
    sta origin + 1
    offset_word origin, origin, corner - PART_BIAS
.endmacro

.macro set_part_bit bits
    lda bits,x
    ora part_bit
    sta bits,x
.endmacro

; Fills a frame's sprites with the player's parts, less those outside the view.
; In:  X the frame's place in the queue.   Changes: A, X, Y.
.proc draw_player
    frame  = temp
    sprite = temp + 1 ; the index into the queue's sprite arrays

    stx frame
    stx sprite
    lda #0
    sta queue_enable,x
    sta queue_x_high_bits,x
    sta queue_multicolour,x
    sta queue_expand,x
    lda #1
    sta part_bit
    find_origin origin_x, player_pixel_x, camera_x, VIEW_LEFT
    find_origin origin_y, player_pixel_y, camera_y, VIEW_TOP - 1
    ldy #Step::part_count
    lda (step),y
    sta parts_left
    beq done
    lda #Step::facing_right
    ldy facing_left
    beq :+
    lda #Step::facing_left
:   add_signed part, step
next_part:
    jsr draw_part
    offset_word part, part, .sizeof(Part)
    asl part_bit
    lda sprite
    adc #QUEUE_SIZE
    sta sprite
    dec parts_left
    bne next_part
done:
    rts

draw_part:
    ldx sprite
    ldy #Part::y_offset
    lda (part),y
    clc
    adc origin_y
    sta queue_sprite_y,x
    lda origin_y + 1
    adc #0
    bne done
    lda queue_sprite_y,x
    cmp #FIRST_SPRITE_LINE
    bcc done
    cmp split_line
    bcs done
    ldy #Part::image
    lda (part),y
    jsr cache_image
    sta queue_sprite_slot,x
    ldy #Part::colour
    lda (part),y
    sta queue_sprite_colour,x

    ldy #Part::x_offset
    lda (part),y
    clc
    adc origin_x
    sta queue_sprite_x,x
    ldx frame
    lda origin_x + 1
    adc #0
    beq :+
    cmp #1
    bne done
    set_part_bit queue_x_high_bits
:   set_part_bit queue_enable
    ldy #Part::colour
    lda (part),y
    .assert PART_MULTICOLOUR = $80, error, "tested as the sign"
    bpl :+
    set_part_bit queue_multicolour
:   lda (part),y
    and #PART_EXPANDED
    beq :+
    set_part_bit queue_expand
:   rts
.endproc
