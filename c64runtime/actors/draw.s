; Puts the actors' parts in the multiplexer's arrays, for both frames of a tick. An actor's position is the one in the
; second frame; the first follows from how far it and the camera moved between the two.

.include "engine.inc"
.include "story.inc"
.include "video.inc"

; Parts this far outside the view may be inside it in the other frame.
MARGIN       = 12
FIRST_Y      = VIEW_TOP - SPRITE_LINES - MARGIN ; a sprite shows from the line after its Y
END_Y        = LAST_VIEW_LINE + MARGIN
FIRST_X      = VIEW_LEFT - 2 * SPRITE_WIDTH - MARGIN
END_X        = VIEW_LEFT + VIEW_WIDTH + MARGIN
FLASH_COLOUR = WHITE
BUSY_PARTS   = 7 ; from which the next tick gets a head start

; An origin is where a part with offsets of 0 would be. TILES_BEFORE brings that of any actor that may show above 0.
TILES_BEFORE = 19
X_TILES      = TILES_BEFORE + (END_X + 15) / 16
Y_TILES      = TILES_BEFORE + (END_Y + 15) / 16

.zeropage
bank:     .res 2
origin_x: .res 2
origin_y: .res 2
back_x:   .res 1 ; from the second frame to the first
back_y:   .res 1
part_key: .res 1 ; its offset in the frame

.bss
camera_shift: .res 2
sprites_max:  .res 1
moving_max:   .res 1

.rodata
tile_pixels_low:
  .repeat X_TILES, tile
    .byte <((tile - TILES_BEFORE) * 16)
  .endrepeat
tile_pixels_high:
  .repeat X_TILES, tile
    .byte >((tile - TILES_BEFORE) * 16)
  .endrepeat

.code

; The corner is the position that gives an origin of 0, before the tiles above. find_corner writes it into the code.
.define CORNER(axis, part) .ident(.sprintf("corner_%d_%s", axis, part))

; Out: origin. Goes to `hidden` if the actor is far from the view.   Changes: A, Y.
.macro find_origin origin, low, high, axis, tiles, hidden
    lda low,x
::CORNER axis, {"low"} = * + 1
    cmp #0
    lda high,x
::CORNER axis, {"high"} = * + 1
    sbc #0
    cmp #tiles
    bcs hidden
    tay
    lda low,x
::CORNER axis, {"less_one"} = * + 1
    sbc #0
  .repeat 4
    lsr
  .endrepeat
    ora tile_pixels_low,y
    sta origin
    lda tile_pixels_high,y
    sta origin + 1
.endmacro

; Parts take time from a redraw. So while the camera moves, only the area's limit of them are drawn; and after a tick
; with more, it may not cross a char in the next frame, whose redraw would run under these.
; Changes: A, X, Y.
.proc draw_actors
    jsr age_cache
    jsr start_sprites
    txa
    ldy line_cycles
    cpy #PAL_LINE_CYCLES + 1
    ldy #0
    bcc :+
    iny
    clc
:   adc area + Area::sprite_limits,y
    sta moving_max
    jsr find_corner
    lda queue_redraw,x
    ora queue_redraw + 1,x
    ora camera_shift
    ora camera_shift + 1
    beq still
    lda moving_max
    bne limited
still:
    lda sprites_start
    clc
    adc #MAX_SPRITES
limited:
    sta sprites_max
.endproc
draw_hook = * + 1
    jmp draw_cast

; Moves each actor's animation on, and draws it.
; Out: head_start, camera_crossed.   Changes: A, X, Y, temp, pointer.
.proc draw_cast
    ldx #PLAYER
next:
    advance_step
::actor_drawer = * + 1 ; see modules.s
    jsr draw_actor
:   inx
    lda actor_sprite_high,x
    beq :-
    .assert actor_step_high = actor_sprite_high + ACTOR_SLOTS, lderror, "the player's step ends the search"
    cpx #ACTOR_SLOTS
    bne next
    lda sprites_end
    sbc sprites_start
busy:
    cmp #BUSY_PARTS
    rol head_start
    lda moving_max
    cmp sprites_end
    bcs :+
    sta camera_crossed
:   rts
.endproc

.macro find_axis axis, camera, queue_low, offset
    lda camera
    sec
    sbc queue_low,x
    sta camera_shift + axis / 2
    offset_word temp, camera, offset
    lda temp
  .repeat 4
    asl
    rol temp + 1
  .endrepeat
    sta CORNER axis, {"low"}
    tay
    dey
    sty CORNER axis, {"less_one"}
    lda temp + 1
    sta CORNER axis, {"high"}
.endmacro

; Out: the corner, camera_shift, and X the tick's place in the queue.
.proc find_corner
    lda frames_ready
    and #QUEUE_SIZE - 1
    tax
    find_axis 0, camera_x, queue_x_low, OFFSET_BIAS - VIEW_LEFT - TILES_BEFORE * 16
    find_axis 2, camera_y, queue_y_low, OFFSET_BIAS - (VIEW_TOP - 1) - TILES_BEFORE * 16
    rts
.endproc

; Draws the part at Y in the frame into place X, once its Y in the second frame is in A. Leaves Y at its key.
.macro draw_part outside
    .local in_view, expanded, done
    cmp #FIRST_Y
    bcc outside
    cmp #END_Y
    bcs outside
    sta sprite_y + LIST_SIZE,x
    adc back_y
    sta sprite_y,x
    iny
    lda (frame),y
    clc
    adc origin_x
    sta sprite_x + LIST_SIZE,x
    lda origin_x + 1
    adc #0
    beq in_view
    jsr check_high_x
    bcs outside
in_view:
    iny
    ora (frame),y
    sta sprite_colour + LIST_SIZE,x
    lda sprite_x + LIST_SIZE,x
    clc
    adc back_x
    sta sprite_x,x
    ror ; the top bit of X changes if the carry is not the step's sign
    eor back_x
    and #PART_X_HIGH
    eor sprite_colour + LIST_SIZE,x
    sta sprite_colour,x
    and #PART_EXPANDED
    beq done
    jsr wrap_left
done:
    iny
.endmacro

; In:  Y a key.   Changes: A, Y.
.macro put_image
    .local cached
    lda (bank),y
    bne cached
    jsr cache_image
cached:
    sta sprite_image,x
    sta sprite_image + LIST_SIZE,x
    tay
    lda frames_queued
    sta slot_times,y
    inx
.endmacro

; In:  X actor.   Changes: A, Y.
.proc draw_actor
    find_origin origin_y, actor_y_low, actor_y_high, 2, Y_TILES, hidden
    find_origin origin_x, actor_x_low, actor_x_high, 0, X_TILES, hidden
    lda sprites_end
    cmp sprites_max
    bcc shown
hidden:
    lda #0
    sta actor_flash,x
    rts

shown:
    lda camera_shift
    sec
    sbc actor_shift_x,x
    sta back_x
    lda camera_shift + 1
    sec
    sbc actor_shift_y,x
    sta back_y
    load_frame
    stx current_actor
    ldx sprites_end
    ldy #Frame::bank
    lda (frame),y
    sta bank
    iny
    lda (frame),y
    sta bank + 1
    ldy #Frame::part_count
    lda (frame),y
    ldy #.sizeof(Frame)
    cmp #1
    jne several

    lda (frame),y
    clc
    adc origin_y
    sta temp
    lda origin_y + 1
    adc #0
    bne drawn
    lda temp
    draw_part drawn
    lda (frame),y
    tay
    put_image
drawn:
    txa
    ldx current_actor
    ldy actor_flash,x
    bne flash
    sta sprites_end
    rts

flash:
    dec actor_flash,x
    ldy sprites_end
    sta sprites_end
    bne :++ ; always, unless nothing is drawn
    rts
:   .repeat 2, second
    lda sprite_colour + second * LIST_SIZE,y
    and #$f0
    ora #FLASH_COLOUR
    sta sprite_colour + second * LIST_SIZE,y
  .endrepeat
    iny
:   cpy sprites_end
    bcc :--
    rts

several:
    bcc drawn
    .assert .sizeof(Part) = 4, error, "their size is made by shifts"
    asl
    asl
    adc #.sizeof(Frame)
    sta parts_end
    lda sprites_max
    sta places_end
    ldy origin_y + 1 ; a part is on the screen without a carry if this is 0, and with one if it is -1
    lda #OPCODE_BCS
    iny
    bmi drawn
    bne :+
    lda #OPCODE_BCC
:   sta off_screen
    ldy #.sizeof(Frame)
next_part:
    lda (frame),y
    clc
    adc origin_y
off_screen:
    bcs skip
    draw_part skip
    sty part_key
    lda (frame),y
    tay
    put_image
    ldy part_key
places_end = * + 1
    cpx #0
    bcs full
last_byte:
    iny
parts_end = * + 1
    cpy #0
    bcc next_part
full:
    jmp drawn
skip:
    dey
    tya
    and #<-.sizeof(Part)
    .assert .sizeof(Frame) .mod .sizeof(Part) = 1, error, "this finds a part's last byte from its first two"
    clc
    adc #.sizeof(Part)
    tay
    bne last_byte
.endproc

; In:  A the high byte of the X of part X, not 0.   Out: carry clear and A = PART_X_HIGH, if it may be in view.
.proc check_high_x
    cmp #$ff
    beq left
    cmp #2
    bcs done
    lda sprite_x + LIST_SIZE,x
    cmp #<END_X
    lda #PART_X_HIGH
done:
    rts
left:
    lda #<FIRST_X
    cmp sprite_x + LIST_SIZE,x
    lda #PART_X_HIGH
    rts
.endproc

; An expanded part still shows when it starts left of 0. On a PAL machine, X wraps around at 504 rather than 512.
; In:  X the part.   Changes: A.
.proc wrap_left
    lda line_cycles
    cmp #PAL_LINE_CYCLES + 1
    bcs done
  .repeat 2, second
    lda sprite_colour + second * LIST_SIZE,x
    bpl :+
    lda sprite_x + second * LIST_SIZE,x
    bpl :+
    sec
    sbc #8
    sta sprite_x + second * LIST_SIZE,x
:
  .endrepeat
done:
    rts
.endproc
