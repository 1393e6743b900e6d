; Runs coroutines of bytecode: opcodes.def lists the instructions, and docs/script-machine.md describes them.
;
; The coroutines lie one after another in an array of 16-bit cells, oldest first. Each is a header and as much stack as
; its script needs. Nothing in one is an address or an index in the array, so both it and its resource can move.

.include "engine.inc"
.include "script.inc"

MOST_BYTES  = 1500 - 134 ; arithmetic.s has those
JUMP_BUDGET = 8 ; calls and backward jumps that a coroutine may make in a tick

first  = script_arguments
second = script_arguments + 2

.segment "MORE_ZEROPAGE": zeropage
next_byte:        .res 2
operand:          .res 2
script_arguments: .res 6
script_top:       .res 1
script_running:   .res 1 ; the coroutine's first cell
zero_page_end:

.segment "SCRIPT_VARIABLES"
variables:
script_stack_low:  .res SCRIPT_CELLS
script_stack_high: .res SCRIPT_CELLS
script_cells_used: .res 1
pass_end:          .res 1 ; those from here on started in this tick, and first run in the next
script_file:       .res 1
script_progress:   .res 1
script_subject:    .res 2
budget:            .res 1
processor_stack:   .res 1 ; as run_coroutines found it
top_before:        .res 1 ; script_top, with the instruction's arguments
variables_end:

.segment "SCRIPT"
code:

; Adds a coroutine, which first runs in the next run_coroutines.
; In:  the script's Far at Y from `pointer`, script_subject, A its HOOK_.
; Out: carry set if there was room.   Changes: A, X, Y, far.
.proc add_coroutine
    ldx script_cells_used
    cpx #SCRIPT_CELLS - SCRIPT_HEADER + 1
    bcs full
    sta coroutine_hook,x
    lda (pointer),y
    sta coroutine_file,x
    iny
    lda (pointer),y
    adc #1 ; past its size
    sta coroutine_offset_low,x
    iny
    lda (pointer),y
    adc #0
    sta coroutine_offset_high,x
    dey
    dey
    jsr find_far
    lda script_subject
    sta coroutine_subject_low,x
    lda script_subject + 1
    sta coroutine_subject_high,x
    lda #SCRIPT_HEADER - 1
    sta coroutine_depth,x
    lda #0
    sta coroutine_sleep,x
    sta coroutine_progress,x
    tay
    lda (far),y
    sta coroutine_size,x
    clc
    adc script_cells_used
    bcs full
    tay
    lda coroutine_hook,x
    and #HOOK_CAN_WAIT
    beq :+
    cpy #SCRIPT_CELLS - SCRIPT_HEADER - SCRIPT_STACK + 1 ; so that loops never keep an event out
    bcs full
:   cpy #SCRIPT_CELLS + 1
    bcs full
    sty script_cells_used
    sec
    rts
full:
    clc
    rts
.endproc

; Runs each coroutine until it waits or ends.
; Changes: A, X, Y.
.proc run_coroutines
    lda script_cells_used
    sta pass_end
    tsx
    stx processor_stack
    ldx #0
    falls_into visit
.endproc

; In:  X a coroutine, or the end of them.
visit:
    cpx pass_end
    bcc :+
    rts
:   lda coroutine_sleep,x
    beq wake
    dec coroutine_sleep,x
    beq wake
visit_next:
    txa
    clc
    adc coroutine_size,x
    tax
    bcc visit

; Runs a coroutine from where it was suspended, or ends one that is cut.
; In:  X the coroutine.
.proc wake
    stx script_running
    lda coroutine_progress,x
    sta script_progress
    bne :+
    .assert HOOK_CUT = $80, error, "tested as the sign"
    lda coroutine_hook,x
    jmi op_end
:   lda coroutine_file,x
    sta script_file
    lda #JUMP_BUDGET
    sta budget
    txa
    clc
    adc coroutine_depth,x
    sta script_top
    lda coroutine_offset_low,x
    ldy coroutine_offset_high,x
    jsr go_to_offset
    falls_into step
.endproc

script_step: ; the debugger stops here, before an instruction
; Runs one instruction after another. Only op_end and `suspend` leave the loop.
.proc step
    ldx script_top
    jsr fetch
    cmp #OP_SMALL
    bcs short_form
    cmp #FIRST_WITHOUT_OPERAND
    bcs plain
    lsr
    pha
    jsr fetch
    sta operand
    tya
    bcc :+
    jsr fetch
:   sta operand + 1
    pla
    bpl :+
plain:
    sbc #FIRST_WITHOUT_OPERAND / 2
:   stx top_before
    tay
    lda routines_low,y
    sta routine
    lda routines_high,y
    lsr
    lsr
    clc
    adc #>COMMAND_BASE
    sta routine + 1
    lda routines_high,y
    and #3
take_arguments:
    beq call
    asl
    tay
:   lda script_stack_high,x
    sta a:script_arguments - 1,y
    lda script_stack_low,x
    sta a:script_arguments - 2,y
    dex
    dey
    dey
    bne :-
    stx script_top
call:
routine = * + 1
    jsr a:0
    lda #0
    sta script_progress
    beq step

short_form:
    sbc #OP_SMALL
    cmp #OP_LOAD - OP_SMALL
    bcc push
    adc #OP_SMALL - 1
    cmp #OP_STORE
    ora #OP_STORE ; the distance, negative, less 1
    bcs store
    sec
    adc script_top
    tax
    lda script_stack_low,x
    ldy script_stack_high,x
push:
    jsr script_give
    bne step
store:
    adc script_top
    tay
    lda script_stack_low,x
    sta script_stack_low,y
    lda script_stack_high,x
    sta script_stack_high,y
    dec script_top
    jmp step
.endproc

; Out: A the next byte of the script, Y 0.   Keeps the carry.
.proc fetch
    ldy #0
    lda (next_byte),y
    inc next_byte
    bne :+
    inc next_byte + 1
:   rts
.endproc

; In:  A and Y an offset in the script's resource.   Changes: A, X.
.proc go_to_offset
    ldx script_file
    clc
    adc resource_low,x
    sta next_byte
    tya
    adc resource_high,x
    sta next_byte + 1
    rts
.endproc

; Ends the running coroutine, from any depth of JSRs, and goes on to the next.
.proc op_end
    ldx processor_stack
    txs
    ldx script_running
    jsr remove_coroutine
    jmp visit
.endproc

; Closes the gap that a coroutine leaves.
; In:  X the coroutine.   Out: X the next.   Changes: A, Y.
.proc remove_coroutine
    stx script_running
    jsr script_ended
    lda pass_end
    sec
    sbc coroutine_size,x
    sta pass_end
    txa
    clc
    adc coroutine_size,x
    tay
    bcc :++
:   lda script_stack_low,y
    sta script_stack_low,x
    lda script_stack_high,y
    sta script_stack_high,x
    inx
    iny
:   cpy script_cells_used
    bcc :--
    stx script_cells_used
    ldx script_running
    rts
.endproc

; The argument is frames. A long wait is made of several sleeps.
.proc op_wait
    ldx script_running
    lda first + 1
    bmi done
    bne long
    lda first
    beq done
    lsr
    adc #0
    sta coroutine_sleep,x
    bne suspend
long:
    lda #$100 / 2
    sta coroutine_sleep,x
    ldx top_before
    dec script_stack_high,x
    bpl script_again
done:
    rts
.endproc

; Goes back and waits for the next tick, unless the argument is true.
.proc op_until
    lda first
    ora first + 1
    bne op_wait::done
    lda #1
    sta budget
    falls_into op_back
.endproc

; The operand is how far. The coroutine waits for the next tick once its budget is spent.
.proc op_back
    lda next_byte
    sec
    sbc operand
    sta next_byte
    lda next_byte + 1
    sbc operand + 1
    sta next_byte + 1
spend:
    dec budget
    beq suspend
    rts
.endproc

; The script has pushed the place to return to.
.proc op_call
    jsr op_jump
    jmp op_back::spend
.endproc

; Leaves a native command, and has it called again in the next tick.
.proc script_again
    lda top_before
    sta script_top
    lda next_byte
    bne :+
    dec next_byte + 1
:   dec next_byte
    falls_into suspend
.endproc

; Notes where the running coroutine is, from any depth of JSRs, and goes on to the next.
.proc suspend
    ldx processor_stack
    txs
    jsr find_offset
    ldx script_running
    sta coroutine_offset_low,x
    tya
    sta coroutine_offset_high,x
    lda script_progress
    sta coroutine_progress,x
    lda script_top
    sec
    sbc script_running
    sta coroutine_depth,x
    jmp visit_next
.endproc

; Out: A and Y, the next byte's offset in the script's resource.   Changes: X.
.proc find_offset
    ldx script_file
    lda next_byte
    sec
    sbc resource_low,x
    pha
    lda next_byte + 1
    sbc resource_high,x
    tay
    pla
    rts
.endproc

; The operand of these three is how far forwards.
.proc op_if
    lda first
    ora first + 1
    bne op_jump
    rts
.endproc

.proc op_unless
    lda first
    ora first + 1
    bne op_drop
    falls_into op_jump
.endproc

.proc op_jump
    lda next_byte
    clc
    adc operand
    sta next_byte
    lda next_byte + 1
    adc operand + 1
    sta next_byte + 1
    rts
.endproc

; The argument is the function's value. The operand counts the values between it and the place to return to.
.proc op_return
    lda script_top
    sec
    sbc operand
    tax
    dex
    stx script_top
    lda script_stack_low + 1,x
    ldy script_stack_high + 1,x
    jsr go_to_offset
    falls_into give_first
.endproc

give_first:
    lda first
    ldy first + 1
    falls_into script_give

; Pushes a value.
; In:  A and Y its low and high byte.   Out: Z clear.   Changes: A, X.
.proc script_give
    ldx script_top
    sta script_stack_low + 1,x
    tya
    sta script_stack_high + 1,x
    inc script_top
    falls_into op_drop
.endproc

op_drop:
    rts

.proc op_push
    lda operand
    ldy operand + 1
    jmp script_give
.endproc

; Pushes the offset in the resource of the place that is `operand` bytes on.
.proc op_place
    jsr find_offset
    sta first
    sty first + 1
    copy_word second, operand
    falls_into op_add
.endproc

.proc op_add
    lda first
    clc
    adc second
    tax
    lda first + 1
    adc second + 1
give:
    tay
    txa
    jmp script_give
.endproc

.proc op_subtract
    jsr subtract
    jmp op_add::give
.endproc

; Out: X and A, the low and high byte of the first argument less the second; N and V as for that.
.proc subtract
    lda first
    sec
    sbc second
    tax
    lda first + 1
    sbc second + 1
    rts
.endproc

; These two compare with signs.
.proc op_less
    jsr subtract
by_flags:
    bvc :+
    eor #$80
:   asl
    jmp script_give_carry
.endproc

.proc op_greater
    lda second
    cmp first
    lda second + 1
    sbc first + 1
    jmp op_less::by_flags
.endproc

.proc op_equal
    jsr subtract
    stx first
    sta first + 1
    falls_into op_not
.endproc

.proc op_not
    lda #0
    cmp first
    sbc first + 1
    falls_into script_give_carry
.endproc

; Pushes 1 if the carry is set, or else 0.
.proc script_give_carry
    lda #0
    tay
    rol
    jmp script_give
.endproc

; The operand is a variable's number.
.proc op_get
    jsr find_operand
    lda (state_byte),y
    tax
    iny
    lda (state_byte),y
    jmp op_add::give
.endproc

.proc op_put
    jsr find_operand
    lda first
    sta (state_byte),y
    iny
    lda first + 1
    sta (state_byte),y
    rts
.endproc

; Out: as find_variable, for the operand.
.proc find_operand
    lda operand
    ldy operand + 1
    jmp find_variable
.endproc

.macro opcode routine, arguments
    .byte <routine
.endmacro
routines_low: each_opcode
.delmacro opcode

.macro opcode routine, arguments
    .byte (>routine - >COMMAND_BASE) * 4 + arguments
.endmacro
; Pages from COMMAND_BASE, and in the low two bits, how many arguments each takes. The build adds the linked ones' addresses.
routines_high: each_opcode

.assert * - routines_high + FIRST_WITHOUT_OPERAND / 2 <= OP_SMALL, error, "too many opcodes"
.assert * - code + variables_end - variables + zero_page_end - next_byte <= MOST_BYTES, error, "the script machine is too large"
