; What the engine's files share. Each routine is described where it is defined.

.include "layout.inc"
.include "hardware.inc"
.include "loader.inc"
.macpack longbranch

.assert .sizeof(Area::name) = PANEL_WIDTH && .sizeof(Game::title) = PANEL_WIDTH, error, "a name fills a panel line"
.assert .sizeof(Link::place) = .sizeof(Place) && .sizeof(Game::start) = .sizeof(Place), error, "these are Places"

game    = HEAP_START
tileset = TILESET_START

COLUMNS     = 40
VIEW_ROWS   = 22
PANEL_ROW   = VIEW_ROWS
VIDEO_BANK  = $c000
QUEUE_SIZE  = 4 ; frames: two ticks
LIST_SIZE   = MAX_SPRITES + 1 ; the multiplexer's arrays have this many places for each frame of the queue
EMPTY_LIST  = QUEUE_SIZE * LIST_SIZE
PLAYER      = 0 ; among the actors

; kernel/start.s. Scratch for the main thread: any call may change them, and no interrupt does.
.globalzp pointer, temp

; kernel/resources.s and kernel/relocate.s
.global init_resources, load_level_file, need_resources, use_resource, lock_resource, call_resource
.global resource_low, resource_high, relocate, move_resource, is_running
.globalzp block_start, block_size, block_shift

; video/interrupts.s
.global start_video, stop_video, hide_view, await_sprite, leave_for, show_frame, list_starts
.globalzp split_line, band_line

; video/split.s
.global measure_beam, prepare_split, find_split_delay, split, split_start, line_cycles

; video/queue.s
.global await_lists, await_queue, queue_camera, restart_queue
.global queue_redraw, queue_control_x, queue_control_y, queue_x_low, queue_x_high, queue_y_low, queue_y_high
.global queue_enable, queue_split_delay
.globalzp frames_queued, frames_ready, frames_shown, head_start

; video/multiplexer.s and video/sprite-order.s
.global load_sprites, sprite_x, sprite_y, sprite_image, sprite_colour, list, list_free, list_line
.global init_sprites, start_sprites, sort_sprites, plan_sprites
.globalzp sprites_start, sprites_end

; video/redraw.s and video/bands.s
.global redraw, draw_view, draw_bands, aim_colour_stores
.globalzp drawn_column, drawn_row

; video/panel.s
.global init_panel, print_area_name

; video/sprite-cache.s
.global init_cache, age_cache, cache_image, flush_cache, slot_times

; video/char-animation.s
.global start_char_animations, play_char_animations

; game/area.s
.global add_word_at_pointer, enter_place, destination, area, level_start, row_low, row_high
.globalzp links

; game/links.s
.global find_link, follow_link, covers_probe, return_to_entry

; game/objects.s
.global start_objects, activate_objects, play_objects, is_locked, open_door, object_worked

; game/surface.s
.global feel_surface, drift
.globalzp surface, in_hazard

; game/collision.s
.global collision_at, is_solid, find_ground
.globalzp probe_x, probe_y, ground_y, ground_collision

; game/player.s and game/move.s
.global play, show_world, move_player, stand_player, start_player, show_player, note_halfway, fire_shot
.globalzp joystick, joystick_pressed, player_x, player_y, speed_x, speed_y, player_state

; actors/actors.s and actors/placed.s
.global create_actor, remove_actor, clear_actors, update_actors, move_actor, find_frame, start_placed, visit_placed
.global actor_pointers_low, actor_pointers_high, actor_sprite_low, actor_sprite_high, actor_step_low, actor_step_high
.global actor_x_low, actor_x_high, actor_y_low, actor_y_high, actor_speed_x, actor_speed_y, actor_shift_x, actor_shift_y
.global actor_facing, actor_animation, actor_timer, actor_flash, actor_flags, actor_reach, actor_count
.global actor_origin
.globalzp frame, current_actor
ACTOR_POINTERS = 3 * MAX_ACTORS

; actors/animate.s, actors/draw.s and actors/boxes.s
.global play_animation, restart_animation, next_step, draw_actors, find_hit
.globalzp bank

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
