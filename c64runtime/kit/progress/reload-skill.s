; Lets the player attack again sooner: in some ticks their wait counts down twice.

.include "progress.inc"

budget_title "Skills"

byte_settings reload_ranks
word_settings reload_skill, haste_by_rank ; in 256ths, less one

section variables
haste: .res 1

section code

hook_call tick_actors, tick_player, hasten, tick_on
; Changes: A, Y.
.proc hasten
    lda actor_cooldown + PLAYER
    cmp #2
    bcc done
    load_rank reload
    tay
    lda haste_by_rank,y
    cmp #1
    adc haste
    sta haste
    bcc done
    dec actor_cooldown + PLAYER
done:
    jmp tick_on
.endproc
