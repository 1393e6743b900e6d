; What the engine's files and the kit share. Each routine is described where it is defined.

.include "common.inc"
.include "loader.inc"

.assert .sizeof(Area::name) = PANEL_WIDTH && .sizeof(Game::title) = PANEL_WIDTH, error, "a name fills a panel line"
.assert .sizeof(Link::place) = .sizeof(Place) && .sizeof(Game::start) = .sizeof(Place), error, "these are Places"

tileset = TILESET_START

COLUMNS     = 40
VIEW_ROWS   = 22
PANEL_ROW   = VIEW_ROWS
VIDEO_BANK  = $c000
QUEUE_SIZE  = 4 ; frames: two ticks
LIST_SIZE   = MAX_SPRITES + 1 ; the multiplexer's arrays have this many places for each frame of the queue
EMPTY_LIST  = QUEUE_SIZE * LIST_SIZE
PLAYER      = 0 ; among the actors

; The player's body, and what it meets
BODY_HEIGHT = 28 * PIXEL
KNEE_HEIGHT = 9 * PIXEL ; walls below this are stepped onto, which is how slopes end at walls
THROUGH_UP  = 3 * PIXEL ; how far feet are lifted onto a one-way surface: more than a frame's run climbs of a slope
BELT_SPEED  = PIXEL

; kernel/start.s. Scratch for the main thread: any call may change them, and no interrupt does.
.globalzp pointer, temp

; kernel/resources.s and kernel/relocate.s
.global init_resources, load_level_file, need_resources, use_resource, lock_resource, call_resource
.global compact, resource_low, resource_high, relocate, move_resource, is_running
.globalzp block_start, block_size, block_shift

; video/display.s and video/interrupts.s
.global start_video, pause_video, stop_video, hide_view, hold_view, await_sprite, leave_for, show_frame, list_starts
.globalzp split_line, band_line, sound_scratch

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
.global init_panel, print_area_name, panel_taken

; video/sprite-cache.s
.global init_cache, age_cache, cache_image, flush_cache, slot_times

; video/char-animation.s
.global start_char_animations, play_char_animations

; game/area.s
.global find_in_level, add_word_at_pointer, enter_place, destination, area, level_start, map_page, row_low, row_high
.globalzp links

; game/links.s
.global find_link, follow_link, covers_probe, return_to_entry

; game/objects.s
.global start_objects, activate_objects, play_objects, is_locked, open_door, object_worked

; game/surface.s
.global feel_surface, drift
.globalzp surface, in_hazard

; game/collision.s
.global collision_at, is_solid, find_ground, slope_depths
.globalzp probe_x, probe_y, ground_y, ground_collision, map_row

; game/loop.s
.global play, show_world

; game/player.s, game/player-actor.s and game/move.s
.global step_player, move_player, stand_player, start_player, show_player, note_halfway, player_down
.globalzp joystick, joystick_pressed, player_x, player_y, speed_x, speed_y, player_state
.global player_stance, stance_time, stance_column, stance_row, rows_fallen

; game/state.s
.global find_bit, is_set, set_bit, clear_bit, find_variable
.globalzp state_byte

; actors/actors.s, actors/animate.s and actors/draw.s
.global clear_actors, find_far, find_type, put_actor, dress_actor, find_frame
.global actor_pointers_low, actor_pointers_high, actor_sprite_low, actor_sprite_high, actor_step_low, actor_step_high
.global actor_code_low, actor_code_high, actor_type_low, actor_type_high
.global actor_x_low, actor_x_high, actor_y_low, actor_y_high, actor_speed_x, actor_speed_y, actor_shift_x, actor_shift_y
.global actor_facing, actor_animation, actor_timer, actor_flash, actor_flags, actor_reach, actor_count
.global play_animation, restart_animation, next_step, draw_actors
.globalzp frame, current_actor, type, far, bank
ACTOR_POINTERS = 4 * ACTOR_SLOTS

; The rest of actors/ is in segments ACTORS and COMBAT. The core calls it only through with_actors.

; actors/live.s
.global start_actors, tick_actors, create_actor, create_quietly, new_actor, equip_actor, wake_actor, remove_actor
.global free_slot, find_actor, find_own_type, read_type, run_own_script, last_target, boss_actor, ticks, seconds
.global actor_half_width, actor_above, actor_below, actor_pace, actor_damage, actor_sight, actor_health
.global actor_id_low, actor_id_high, actor_holds_low, actor_holds_high, actor_record_low, actor_record_high
.global actor_mode, actor_order, actor_order_column, actor_order_row, actor_cooldown, actor_pause, actor_gait, actor_own
.globalzp cursor

; actors/modules.s, and its hook in actors/draw.s
.global draw_any_actor, choose_frame, draw_frame, draw_actor, actor_drawer
.globalzp scratch

; actors/placed.s
.global start_placed, visit_placed, leave_actors, mark_gone, find_record, mend_placed, area_actors, area_navigation

; actors/motion.s, actors/steering.s and actors/boxes.s
.global move_actor, hold_still, toward_x, toward_y, order_actor, place_actor, face_sign, face_player, sees_player, gap_x, gap_y
.global find_hit, touches

; actors/weapons.s, actors/damage.s, actors/phases.s, actors/pickups.s and actors/chance.s
.global fight, harm_player, start_attack, fire_weapon, arm_actor
.global hit_actor, wound_actor, heal_actor, check_phase, status_changed
.global offer_pickup, random, random_below, choose_number

; actors/sounds.s
.global sound_wound, sound_actor, sound_type

; actors/status.s
.global update_status, show_notice

; actors/player-acts.s
.global use_joystick, tick_player, player_safe

; Calls a routine in segment ACTORS, if the game has that.
.macro with_actors routine
    .local absent
    .assert FEATURE_ACTORS = $40, error, "tested by BIT"
    bit game + Game::features
    bvc absent
    jsr routine
absent:
.endmacro

; The hooks of script/, and what they borrow. script.inc has the rest.
.global tick_scripts, enter_scripts, leave_scripts, start_own_script, end_own_script, run_errand, use_object, try_door
.global joystick_ignored, joystick_forced, jump_pressed, player_pose, script_errand, lie_dying
.global choose_object, is_shut, touched, rewind_placed, advance_placed, read_placed, show_placed, put_away
.globalzp object, link, link_kind, placed

; Calls a routine in segment SCRIPT or STORY, if the game has those.
.macro with_scripts routine
    .local absent
    .assert FEATURE_SCRIPTS = $80, error, "tested as the sign"
    bit game + Game::features
    bpl absent
    jsr routine
absent:
.endmacro

; The hooks of save/, and what they borrow. save.inc has the rest.
.global fall_back, leave_checkpoints, enter_checkpoints, update_record, loaded_level

; Calls a routine in segment SAVES, if the game has that. Changes: A.
.macro with_saves routine
    .local absent
    lda game + Game::features
    and #FEATURE_SAVES
    beq absent
    jsr routine
absent:
.endmacro

; game/camera.s
.global centre_camera, move_camera, want_redraw
.globalzp camera_x, camera_y, camera_limit_x, camera_limit_y, camera_crossed, player_pixel_x, player_pixel_y

; A = a tile's byte in a plane of the tileset. It is quicker than collision_at, and checks nothing.
; In:  X its row, Y twice its column.
.macro read_tile plane
    .local tile
    lda row_low,x
    sta map_row
    lda row_high,x
    sta map_row + 1
    lda (map_row),y
    sta tile
    .assert <(tileset + plane) = 0, error, "the tile is the address's low byte"
tile = * + 1
    lda tileset + plane
.endmacro

; find_frame, in line.
.macro load_frame
    lda actor_step_low,x
    sta pointer
    lda actor_step_high,x
    sta pointer + 1
    .assert Step::frames = 0, error, "the facing is the offset"
    ldy actor_facing,x
    lda (pointer),y
    sta frame
    iny
    lda (pointer),y
    sta frame + 1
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

; Copies the pages from `start` to `end` to the sprite cache, or back. It keeps the carry.
; In:  A the first page to copy from.   Changes: A, X, Y.
.macro move_borrowed start, end
    .local from, to
    sta from + 2
    eor #>(start ^ SPRITE_CACHE)
    sta to + 2
    .assert BANK_RAM = BANK_IO - 1, error, "the port is counted down"
    dec CPU_PORT
    ldx #>(end - start)
    ldy #0
from:
    lda a:0,y
to: sta a:0,y
    iny
    bne from
    inc from + 2
    inc to + 2
    dex
    bne from
    inc CPU_PORT
.endmacro
