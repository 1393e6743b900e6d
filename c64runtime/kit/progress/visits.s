; Notes the areas that the player has been in. Each has a bit of the state.

.include "progress.inc"

budget_title "Visited areas"

byte_settings first_level
word_settings visits_low, visits_high ; each level's first bit

hook_call enter_place, start_player, note_visit, start_on
; Changes: A, X, Y, temp.
.proc note_visit
    jsr find_visit
    jsr set_bit
    jmp start_on
.endproc

; Out: A and Y the low and high byte of this area's bit.   Changes: X.
.proc find_visit
    ldx destination + Place::level
    ldy visits_high - first_level,x
    lda visits_low - first_level,x
    clc
    adc destination + Place::area
    bcc :+
    iny
:   rts
.endproc
