; Enters an area: loads its level, tileset and resources if they are not in memory, and unpacks its map.

.include "engine.inc"
.include "video.inc"

.export load_level, read_area ; for the front end

TILE = 16 ; pixels

.zeropage
links: .res 2 ; the area's first Link

.bss
destination:    .tag Place
area:           .tag Area
level_start:    .res 2
loaded_level:   .res 1 ; file numbers; 0 at first
loaded_tileset: .res 1

.data
map_page: .byte >MAP_START ; the build raises it as far as the game's largest map allows

.segment "TABLES"
; Each map row's address, with a page for each half. The row below the area repeats the last.
row_low:  .res MAX_AREA_SIDE + 1
.segment "MORE_TABLES"
row_high: .res MAX_AREA_SIDE + 1

.code

; Puts the player at `destination`, and draws the view around them.
; Changes: A, X, Y.
.proc enter_place
    jsr restart_queue
    with_scripts leave_scripts
    with_actors leave_actors
    jsr clear_actors
    jsr load_level
    jsr unpack_map ; while the last area still shows
    jsr hide_view
    jsr read_area
    jsr load_tileset
    ldy #Area::needs
    jsr find_in_level
    jsr need_resources
    lda area + Area::music
    ldx area + Area::music + 1
    jsr game + Game::start_music
    jsr set_limits
    jsr print_area_name
    jsr start_video
    jsr find_rows
    jsr start_char_animations
    jsr start_objects
    .assert player_y = player_x + 2, lderror, "they are copied together"
    ldx #3
:   lda destination + Place::x_position,x
    sta player_x,x
    dex
    bpl :-
    jsr stand_player
    jsr centre_camera
    jsr start_player
    with_scripts enter_scripts
    with_actors start_actors
    rts
.endproc

; In:  Y the place in the Area of an offset in the level.   Out: pointer, to that.   Changes: A.
.proc find_in_level
    lda area,y
    clc
    adc level_start
    sta pointer
    lda area + 1,y
    adc level_start + 1
    sta pointer + 1
    rts
.endproc

; Adds a word in the record at `pointer` to that pointer.
; In:  Y the word's offset.   Changes: A, Y.
.proc add_word_at_pointer
    lda (pointer),y
    clc
    adc pointer
    pha
    iny
    lda (pointer),y
    adc pointer + 1
    sta pointer + 1
    pla
    sta pointer
    rts
.endproc

; Loads the destination's level, unless it is in memory.
; Changes: A, X, Y.
.proc load_level
    lda destination + Place::level
    cmp loaded_level
    beq done
    sta loaded_level
    jmp load_level_file
done:
    rts
.endproc

; Loads the area's tileset, unless it is in memory.
; Changes: A, X, Y.
.proc load_tileset
    lda area + Area::tileset
    cmp loaded_tileset
    beq done
    sta loaded_tileset
    jsr pause_video
    copy_word load_to, #tileset
    lda loaded_tileset
    jmp loader_load
done:
    rts
.endproc

; Copies the destination's Area record, and finds its links.
.proc read_area
    jsr find_area
:   lda (links),y
    sta area,y
    dey
    bpl :-
    offset_word links, links, .sizeof(Area)
    rts
.endproc

; Out: links is the destination's Area, and Y the offset of its last byte.
.proc find_area
    copy_word pointer, level_start
    lda destination + Place::area
    asl
    tay
    bcc :+
    inc pointer + 1
    clc
:   lda (pointer),y
    adc level_start
    sta links
    iny
    lda (pointer),y
    adc level_start + 1
    sta links + 1
    ldy #.sizeof(Area) - 1
    rts
.endproc

; Sets how far the camera goes. An area shorter than the view ends the view early instead.
.proc set_limits
    lda area + Area::width
    jsr to_pixels
    offset_word camera_limit_x, temp, -VIEW_WIDTH
    lda area + Area::height
    jsr to_pixels
    offset_word camera_limit_y, temp, -VIEW_HEIGHT
    ldx #LAST_VIEW_LINE
    bcs :+
    copy_word camera_limit_y, #0
    ldx #VIEW_TOP + MIN_AREA_HEIGHT * TILE - 1
    .assert (MIN_AREA_HEIGHT + 1) * TILE >= VIEW_HEIGHT, error, "only the least height is short"
:   stx split_line
    rts

to_pixels:
    ldx #0
    stx temp + 1
  .repeat 4
    asl
    rol temp + 1
  .endrepeat
    sta temp
    rts
.endproc

; Unpacks the destination's map to map_page.
; Changes: A, X, Y, pointer, links.
.proc unpack_map
    jsr find_area
    copy_word load_from, links
    lda #.sizeof(Area)
    ldy #Link::kind
skip:
    clc
    adc load_from
    sta load_from
    bcc :+
    inc load_from + 1
:   lda (load_from),y
    beq found
    lda #.sizeof(Link)
    bne skip
found:
    inc load_from
    bne :+
    inc load_from + 1
:   .assert Link::kind = 0, error, "Y is the low byte"
    sty load_to
    lda map_page
    sta load_to + 1
::unpack_map_stream := * ; kit/packed-maps.s takes over here
    jmp depack
.endproc

; Out: row_low and row_high, for the area.   Changes: A, X, pointer, temp.
.proc find_rows
    pair_size = temp

    lda #0
    sta pair_size + 1
    sta pointer
    ldx area + Area::width
    inx
    txa
    asl
    sta pair_size
    rol pair_size + 1

    lda map_page
    sta pointer + 1
    ldx #0
next_pair:
    lda pointer + 1
    sta row_high,x
    sta row_high + 1,x
    lda pointer
    ora #1
    sta row_low + 1,x
    lda pointer
    sta row_low,x
    clc
    adc pair_size
    sta pointer
    lda pointer + 1
    adc pair_size + 1
    sta pointer + 1
    inx
    inx
    cpx area + Area::height
    bcc next_pair

    ldx area + Area::height
    lda row_low - 1,x
    sta row_low,x
    lda row_high - 1,x
    sta row_high,x
    rts
.endproc
