; The commands that start other scripts and outlast areas.

.include "kit.inc"

budget_title "Script commands"
.export command_run, command_self, command_go

; The argument is the place of a script's Far.
.proc command_run
    jsr find_data
    jsr find_self
    sta script_subject
    sty script_subject + 1
    ldy #0
    lda #HOOK_RUN
    jsr add_coroutine
    jcc script_again
    rts
.endproc

new_part
.proc command_self
    jsr find_self
    jmp script_give
.endproc

; Out: A and Y the id of the actor that the running script is for, or 0.   Changes: X.
.proc find_self
    ldx script_running
    lda coroutine_hook,x
    eor #HOOK_OBJECT
    and #HOOK_KIND
    tay
    beq :+
    lda coroutine_subject_low,x
    ldy coroutine_subject_high,x
:   rts
.endproc

new_part
; Out: pointer, to the place in the script's resource that is the first argument.   Changes: A, Y.
.proc find_data
    ldy script_file
    lda script_arguments
    clc
    adc resource_low,y
    sta pointer
    lda script_arguments + 1
    adc resource_high,y
    sta pointer + 1
    rts
.endproc

new_part
; The arguments are the place of a Move, a column and a row. The player leaves at the start of their next frame, and
; the command is over in the other area.
.proc command_go
    ldx script_running
    lda leaving
    cmp #LEAVING_BY_GO
    beq again
    bit script_progress
    bmi arrived
    cmp #LEAVING
    beq leave
    lda #ERRAND_GO
    sta script_errand
    sta script_progress
again:
    jmp script_again
arrived:
    lda coroutine_hook,x
    and #<~HOOK_MOVES
    sta coroutine_hook,x
    rts

leave:
    inc leaving
    lda #$80
    sta script_progress
    lda coroutine_hook,x
    and #<~(HOOK_CUT | HOOK_LIVE & HOOK_KIND)
    ora #HOOK_MOVES
    sta coroutine_hook,x
    jsr find_data
    ldy #Move::height
    lda (pointer),y
    tax
    dey
    lda (pointer),y
    jsr clamp_tile
    sta destination + Place::x_position + 1
    sty destination + Place::y_position + 1
    ldy #Move::area
    lda (pointer),y
    sta destination + Place::area
    dey
    lda (pointer),y
    clc
    adc game + Game::first_level
    sta destination + Place::level
    sty destination + Place::y_position
    lda #TILE_MIDDLE
    sta destination + Place::x_position
    bne again
.endproc
