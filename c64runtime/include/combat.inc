; What the modules of combat and stealth share. combat.def has their records.

.include "kit.inc"

; The places of those records in a Type, as in exporters/kit/arms.h
SUPPLY       = Type::shares
SUPPLY_COUNT = Type::drops ; the variable that it adds to: its own, or a gun's ammunition
GRENADE      = Type::shares
SENSES       = Type::weapon

; A guard's mood. That of other actors is 0. Between calm and alert, the low bits count its glimpses of the player.
MOOD_CALM  = $40
MOOD_ALERT = $80 | MOOD_CALM
MOOD_SEES  = $20 ; only with MOOD_ALERT

; In:  X actor.   Out: A and Z, its mood if it is a guard that is still on its feet, and otherwise 0.
.macro load_mood
    .local done
    .assert TYPE_TARGET = MOOD_CALM, error, "that flag goes when the actor does"
    lda actor_flags,x
    and #TYPE_TARGET
    beq done
    lda mood,x
done:
.endmacro
