; Writes engine-interface.inc: the addresses that relocatable code may use. Each is described where it is defined.
;
; A project's modules get only the names before the file's comment. docs/assembly.md lists those, and once released
; they never change their meaning.

.include "engine.inc"
.include "story.inc"

.macro offer name
    .byte .string(name), " = "
    .byte <('0' + name / 10000), <('0' + name / 1000 .mod 10), <('0' + name / 100 .mod 10)
    .byte <('0' + name / 10 .mod 10), <('0' + name .mod 10), $0a
.endmacro

; The built-in behaviours have these from layout.inc.
.macro offer_constant name
    .byte ".ifndef ", .string(name), $0a
    offer name
    .byte ".endif", $0a
.endmacro

actor_data_1 = actor_own
actor_data_2 = actor_own + ACTING_SLOTS
actor_data_3 = actor_own + 2 * ACTING_SLOTS
actor_data_4 = actor_own + 3 * ACTING_SLOTS
flag_is_set  = is_set
set_flag     = set_bit
clear_flag   = clear_bit

.segment "INTERFACE"

    offer pointer
    offer temp
    offer scratch
    offer use_resource
    offer call_resource

    offer current_actor
    offer actor_sprite_high
    offer actor_x_low
    offer actor_x_high
    offer actor_y_low
    offer actor_y_high
    offer actor_speed_x
    offer actor_speed_y
    offer actor_facing
    offer actor_flash
    offer actor_flags
    offer actor_count
    offer actor_mode
    offer actor_data_1
    offer actor_data_2
    offer actor_data_3
    offer actor_data_4
    offer actor_health
    offer actor_pace
    offer actor_animation
    offer ticks

    offer create_actor
    offer remove_actor
    offer move_actor
    offer toward_x
    offer toward_y
    offer face_player
    offer sees_player
    offer play_animation
    offer draw_frame
    offer choose_frame

    offer find_hit
    offer touches
    offer harm_player
    offer fight
    offer fire_weapon
    offer hit_actor
    offer wound_actor

    offer probe_x
    offer probe_y
    offer is_solid
    offer collision_at
    offer random_below
    offer flag_is_set
    offer set_flag
    offer clear_flag

    offer_constant PLAYER
    offer_constant MAX_ACTORS
    offer_constant PIXEL
    offer_constant FACING_LEFT
    offer_constant TYPE_MINOR
    offer_constant BOX_BODY
    offer_constant BOX_WEAK_POINT
    offer_constant COLLISION_GROUND
    offer_constant COLLISION_WALL
    offer_constant COLLISION_LADDER
    offer_constant ANIMATION_STAND
    offer_constant ANIMATION_RUN
    offer_constant ANIMATION_JUMP
    offer_constant ANIMATION_FALL
    offer_constant ANIMATION_CLIMB
    offer_constant ANIMATION_ATTACK

    .byte "; For the built-in behaviours", $0a
    offer find_type
    offer find_own_type
    offer type
    offer cursor
    offer area_navigation
    offer area_actors
    offer slope_depths
    offer player_x
    offer player_y
    offer player_state
    offer actor_code_low
    offer actor_code_high
    offer actor_shift_x
    offer actor_shift_y
    offer actor_reach
    offer actor_holds_low
    offer actor_holds_high
    offer actor_order
    offer actor_order_column
    offer actor_order_row
    offer actor_pause
    offer actor_own
    offer last_target
    offer seconds
    offer player_safe
    offer gap_x
    offer gap_y
    offer free_slot
    offer create_quietly
    offer wake_actor
    offer hold_still
    offer place_actor
    offer arm_actor
    offer offer_pickup
    offer choose_number
    offer is_set
    offer clear_bit
    offer face_sign
    offer find_record
    offer area

    .byte "; For disk sides", $0a
    offer loader_find
    offer loader_byte
    offer loaded_level
    offer frames_ready
    offer split_line
    offer start_video
    offer stop_video
    offer PANEL_CHARS
    offer PANEL_COLOURS
    offer SECOND_ROW

    .byte "; For music and sound", $0a
    offer sound_scratch
    offer line_cycles
    offer pause_video
    offer load_to
    offer loader_load
