; Runs the script commands that modules export. The script pushes a command's number after its arguments.

.include "kit.inc"

budget_title "Script commands"
word_settings commands_low, commands_high, commands_arguments
.import step_routine, step_take_arguments

hook op_kit, run_command
; Returns to the machine as if the command were the instruction.
; In:  the command's number as the argument.
.proc run_command
    pla
    pla
    ldy script_arguments
    lda commands_low,y
    sta step_routine
    lda commands_high,y
    sta step_routine + 1
    ldx script_top
    lda commands_arguments,y
    jmp step_take_arguments
.endproc
