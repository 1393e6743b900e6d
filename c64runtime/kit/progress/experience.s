; Experience, and the levels and skill points that it earns.

.include "progress.inc"

budget_title "Experience"

byte_settings level_growth, level_sound
word_settings level_cost, level_notice

section kept
experience:   .word 0 ; towards the next level
level_extra:  .word 0 ; how much more that takes than the first
player_level: .byte 1
skill_points: .byte 0

section variables
notice_due: .res 1

section code

hook_call defeat, mark_gone, reward_defeat, mark_on
; In:  X the actor.
.proc reward_defeat
    jsr mark_on
    jsr find_own_type
    ldy #Type::heals
    lda (type),y
    ldy #0
    falls_into gain_experience
.endproc

; In:  A and Y the low and high byte.   Changes: A, Y, temp.
.proc gain_experience
    clc
    adc experience
    sta experience
    tya
    adc experience + 1
    bcc next
    lda #$ff
next:
    sta experience + 1
    lda player_level
    cmp #MAX_PLAYER_LEVEL
    bcs done
    lda level_extra
    adc #<level_cost
    sta temp
    lda level_extra + 1
    adc #>level_cost
    sta temp + 1
    lda experience
    sec
    sbc temp
    tay
    lda experience + 1
    sbc temp + 1
    bcc done
    sty experience
    tay
    lda level_extra
    clc
    adc #level_growth
    sta level_extra
    bcc :+
    inc level_extra + 1
:   inc player_level
    inc skill_points
    sec
    ror notice_due
    tya
    jmp next
done:
    rts
.endproc

hook_call tick_actors, tick_player, announce_level, tick_on
; Shows the notice of a new level, once no one speaks.
.proc announce_level
    lda notice_due
    bpl done
    lda panel_taken
    bne done
    sta notice_due
    copy_word type, #level_notice - .sizeof(Type)
    jsr show_notice
  with level_sound
    lda #level_sound
    jsr game + Game::start_sound
  end_with
done:
    jmp tick_on
.endproc
