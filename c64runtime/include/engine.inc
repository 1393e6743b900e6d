; What the engine's files share. Each routine is described where it is defined.

.include "layout.inc"
.include "hardware.inc"
.include "loader.inc"
.macpack longbranch

.assert .sizeof(Area::name) = PANEL_WIDTH && .sizeof(Game::title) = PANEL_WIDTH, error, "a name fills a panel line"
.assert .sizeof(Link::place) = .sizeof(Place) && .sizeof(Game::start) = .sizeof(Place), error, "these are Places"
.assert .sizeof(Game::animations) = 2 * ANIMATION_COUNT, error, "a word for each animation"
.assert .sizeof(Step::facing_right) = MAX_PLAYER_PARTS * .sizeof(Part), error, "a Part for each part"

game    = HEAP_START
tileset = TILESET_START

COLUMNS     = 40
VIEW_ROWS   = 22
PANEL_ROW   = VIEW_ROWS
VIDEO_BANK  = $c000
QUEUE_SIZE  = 4 ; frames; a power of two

; kernel/start.s. Scratch for the main thread: any call may change them, and no interrupt does.
.globalzp pointer, temp

; video/interrupts.s
.global start_video, stop_video
.globalzp frames_missed, shown_x, shown_y, split_line

; video/queue.s
.global await_queue, queue_frame, hide_view
.global queue_redraw, queue_control_x, queue_control_y, queue_x_low, queue_x_high, queue_y_low, queue_y_high
.global queue_enable, queue_x_high_bits, queue_multicolour, queue_expand
.global queue_sprite_x, queue_sprite_y, queue_sprite_slot, queue_sprite_colour
.globalzp frames_queued, frames_shown, view_hidden

; video/redraw.s and video/bands.s
.global redraw, draw_view, draw_bands, aim_colour_stores
.globalzp drawn_column, drawn_row

; video/panel.s
.global init_panel, print_area_name

; video/sprite-cache.s
.global cache_image

; video/char-animation.s
.global start_char_animations, play_char_animations

; game/area.s
.global add_word_at_pointer, enter_place, destination, area, level_start, row_low, row_high
.globalzp links

; game/links.s
.global find_link, follow_link, covers_probe, return_to_entry

; game/objects.s
.global start_objects, activate_objects, play_objects, is_locked, open_door

; game/surface.s
.global feel_surface, drift
.globalzp surface, in_hazard

; game/collision.s
.global collision_at, is_solid, find_ground
.globalzp probe_x, probe_y, ground_y, ground_collision

; game/player.s and game/move.s
.global play, show_world, move_player, stand_player
.globalzp joystick, joystick_pressed, player_x, player_y, speed_x, speed_y, player_state, facing_left

; game/animate.s
.global animate_player, draw_player

; game/camera.s
.global centre_camera, move_camera, want_redraw
.globalzp camera_x, camera_y, camera_limit_x, camera_limit_y, camera_crossed, player_pixel_x, player_pixel_y

; target = source, for words. The source may be immediate. Changes: A.
.macro copy_word target, source
  .if .match(.left(1, {source}), #)
    lda #<(.right(.tcount({source}) - 1, {source}))
    sta target
    lda #>(.right(.tcount({source}) - 1, {source}))
  .else
    lda source
    sta target
    lda source + 1
  .endif
    sta target + 1
.endmacro

; target = source + a constant, which may be negative. Changes: A.
.macro offset_word target, source, constant
    lda source
    clc
    adc #<(constant)
    sta target
    lda source + 1
    adc #>(constant)
    sta target + 1
.endmacro

; target = the address of an offset in the level. Changes: A.
.macro level_address target, offset
    lda offset
    clc
    adc level_start
    sta target
    lda offset + 1
    adc level_start + 1
    sta target + 1
.endmacro

; target = source + A, with A signed. Changes: A, Y.
.macro add_signed target, source
    .local positive
    ldy #0
    ora #0
    bpl positive
    dey
positive:
    clc
    adc source
    sta target
    tya
    adc source + 1
    sta target + 1
.endmacro
