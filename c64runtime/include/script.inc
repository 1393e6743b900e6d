; The script machine, as its native commands and the engine's hooks see it. opcodes.def lists the commands.
;
; A command finds its arguments, in their order, in `script_arguments`: a word each. It may change A, X, Y, `pointer`,
; `temp` and the arguments, but must not load a resource. It leaves in one of three ways:
;
;     rts                  it is done
;     jmp script_give      it is done, and A and Y are the low and high byte of its value
;     jmp script_again     it is called again in the next tick, with the same arguments; from any depth of JSRs
;
; `script_progress` is the coroutine's own byte: 0 when a command is first called, and then as the command left it.
; While it is not 0, only leaving the area can end the coroutine. Several coroutines may be in one command at once, and
; some outlast the area.
;
; A text is an offset in the resource `script_file`. The numbers that it shows stay on the stack until the command is
; done: the last is at index `script_top` of `script_stack_low` and `script_stack_high`, and the others come before.

.globalzp script_arguments, script_top
.global script_give, script_again, script_progress, script_file, script_stack_low, script_stack_high

.global add_coroutine, run_coroutines, script_give_carry, script_cells_used, script_subject, remove_coroutine
.globalzp script_running

; script/hooks.s
.global script_ended, find_coroutine, next_coroutine, start_once, frozen, leaving

; script/object-hooks.s
.global tick_door, pass_door, door_waiting

; script/finding.s
.global find_argument, summon_argument, locate_argument, find_actor_bits, clamp_tile

; script/actor-commands.s and script/player-commands.s
.global find_distance, walk_player

; Why a coroutine runs, and what becomes of it
HOOK_KIND     = $07
HOOK_CUT      = $80 ; it ends rather than wake again
HOOK_LASTS    = $40 ; beyond its area
HOOK_MOVES    = $20 ; it outlasts this area, as it has moved the player
HOOK_CAN_WAIT = $10 ; for room
HOOK_FROZE    = $08
HOOK_EVENT    = 0
HOOK_START    = HOOK_LASTS
HOOK_RUN      = HOOK_CAN_WAIT
HOOK_LIVE     = 1 | HOOK_CAN_WAIT ; the only odd kind
HOOK_TICK     = 2 | HOOK_LASTS
HOOK_ACTOR    = 4 ; talked to, or picked up
HOOK_OBJECT   = 6

; script_errand
ERRAND_GO   = 1
ERRAND_DOOR = 2

; `leaving`
LEAVING       = 1 ; the area's scripts have their last turn
LEAVING_BY_GO = 2

.macro opcode routine, arguments
    .global routine
.endmacro
    each_opcode
.delmacro opcode

; A coroutine's header, to be indexed by its first cell
coroutine_size         = script_stack_low ; cells, with the header
coroutine_hook         = script_stack_high
coroutine_file         = script_stack_low + 1
coroutine_depth        = script_stack_high + 1 ; its top value's cell, from its first
coroutine_offset_low   = script_stack_low + 2
coroutine_offset_high  = script_stack_high + 2
coroutine_subject_low  = script_stack_low + 3 ; an actor's id, or an object's state
coroutine_subject_high = script_stack_high + 3
coroutine_sleep        = script_stack_low + 4 ; ticks
coroutine_progress     = script_stack_high + 4
