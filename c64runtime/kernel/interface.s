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
