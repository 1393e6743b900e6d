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
