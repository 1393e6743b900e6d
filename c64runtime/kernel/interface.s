; Writes engine-interface.inc: the addresses that relocatable code may use. Each is described where it is defined.

.include "engine.inc"

.macro offer name
    .byte .string(name), " = "
    .byte <('0' + name / 10000), <('0' + name / 1000 .mod 10), <('0' + name / 100 .mod 10)
    .byte <('0' + name / 10 .mod 10), <('0' + name .mod 10), $0a
.endmacro

.segment "INTERFACE"

    offer pointer
    offer temp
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
    offer create_actor
    offer remove_actor
    offer move_actor
    offer play_animation
    offer find_hit

    offer probe_x
    offer probe_y
    offer is_solid

; For the built-in behaviours
    offer find_type
    offer find_own_type
    offer type
    offer cursor
    offer area_navigation
    offer area_actors
    offer collision_at
    offer slope_depths
    offer player_x
    offer player_y
    offer player_state
    offer actor_code_low
    offer actor_code_high
    offer actor_shift_x
    offer actor_shift_y
    offer actor_reach
    offer actor_pace
    offer actor_health
    offer actor_holds_low
    offer actor_holds_high
    offer actor_mode
    offer actor_order
    offer actor_order_column
    offer actor_order_row
    offer actor_pause
    offer actor_own
    offer last_target
    offer ticks
    offer seconds
    offer player_safe
    offer gap_x
    offer gap_y
    offer free_slot
    offer create_quietly
    offer wake_actor
    offer hold_still
    offer toward_x
    offer toward_y
    offer place_actor
    offer face_player
    offer sees_player
    offer touches
    offer fight
    offer harm_player
    offer arm_actor
    offer hit_actor
    offer offer_pickup
    offer random_below
    offer choose_number
    offer is_set
    offer clear_bit
    offer face_sign
    offer find_record
    offer area
