## The battle log. $sum is a roll written out, and $need the number it is set against.

log-mana = 마력 굴림: 주사위 { $sum }개 추가
log-initiative = { $fighter }: { $sum }
log-roll-off = { $fighter }의 동점 재굴림: { $face }
log-turn = { $fighter }의 차례
log-holds = { JOSA($fighter, "이/가") } { dice }를 남기고 차례를 마쳤다
log-locked = 뱀눈! { $fighter }의 { JOSA($kind, "이/가") } 봉쇄됐다
log-move-sure = { JOSA($fighter, "이/가") } 굴림 없이 이동했다
log-move = { $fighter }의 이동: { $sum } 대{"\u00A0"}{ $need }, { $success ->
    [yes] 성공
   *[no] 발을 헛디뎠다
}
log-pushed = { JOSA($fighter, "이/가") } 밀려났다
log-pulled = { JOSA($fighter, "이/가") } 끌려왔다
log-teleported = { JOSA($fighter, "이/가") } 사라졌다가 다른 곳에 나타났다
log-conceded = { JOSA($side, "이/가") } 기권했다

log-crowded = 비좁음: 가장 높은 눈 { JOSA($face, "을/를") } 버렸다
log-strike = { JOSA($attacker, "이/가") } { JOSA($defender, "을/를") } 타격: { $sum } 대{"\u00A0"}{ $need }, { $verdict }
log-shot = { JOSA($attacker, "이/가") } { $defender }에게 사격: { $sum } 대{"\u00A0"}{ $need }, { $verdict }
log-strike-lands = 타격이 { $defender }에게 명중했다
log-strike-countered = 반격 후 남은 타격: { $sum } 대{"\u00A0"}{ $need }, { $verdict }
log-provoked = { $shooter }의 근접 사격에 { JOSA($defender, "이/가") } 선제 타격에 나섰다
log-shot-lost = { JOSA($fighter, "은/는") } 공격을 이어 가지 못했다
log-hits-nobody = { $fighter }의 공격 범위에 아무도 없었다
log-counter = { $fighter }의 반격: { $sum } 대{"\u00A0"}{ $need }, { $success ->
    [yes] 타격 주사위 상쇄
   *[no] 실패
}
log-soak = { $fighter }의 흡수: { $sum } 대 공격력 { $need }, { $success ->
    [yes] 버텨 냈다
   *[no] 실패
}
log-passed = { JOSA($fighter, "은/는") } { $reaction }하지 않았다
log-hopeless = 어떤 눈이 나와도 모자란다
log-life-lost = { JOSA($fighter, "이/가") } 생명점 { JOSA($amount, "을/를") } 잃었다({ $health })
log-life-gained = { JOSA($fighter, "이/가") } 생명점 { JOSA($amount, "을/를") } 회복했다({ $health })

log-cast = { JOSA($fighter, "이/가") } { $spell } 시전: { $sum } 대{"\u00A0"}{ $need }, { $success ->
    [yes] 성공
   *[no] 실패
}
log-dispel = { $fighter }의 무효화: { $sum } 대{"\u00A0"}{ $need }, { $success ->
    [yes] 주문이 흩어졌다
   *[no] 넘지 못했다
}
log-overload = { $fighter }의 무효화에 6이 둘({ $sum }): 주문이 흩어지고 마력이 모두 타 버렸다
log-surge = 마력 폭주! { dice }가 공용 마력으로 돌아갔다
log-backlash = { $fighter }에게 폭주 부작용: { $sum }
log-spell-lost = { JOSA($fighter, "이/가") } 이번 전투 동안 { JOSA($spell, "을/를") } 잃었다

log-effect = { $fighter }에게 { $effect }
log-tick = { $fighter }에게 { $origin } 발동: { $status }
log-effect-ends = { $fighter }의 { $origin } 효과가 끝났다({ $status })
log-save = { $fighter }의 내성 굴림: { $sum } 대{"\u00A0"}{ $need }, { $success ->
    [yes] 떨쳐 냈다
   *[no] 효과 지속
}
log-refill = { $fighter }의 행동력 보충: { dice }
log-paid = { $line } ({ $dice })
log-dice-gained = { $source }: { $holder }의 { pool-dice } 증가
log-dice-lost = { $source }: { $holder }의 { pool-dice } 감소
log-the-pool = 공용 풀
log-cover = 땅이 솟아 { JOSA($cover, "이/가") } 되었다
log-summoned = { JOSA($fighter, "이/가") } 나타났다. 다음 라운드부터 행동한다
log-fizzled = { JOSA($origin, "이/가") } 자리가 없어 불발됐다
log-effect-roll = { $origin }의 d{ $sides } 굴림: { $sum }
log-triggered = { $fighter }에게 { $origin } 발동
log-ground = { JOSA($ground, "이/가") } { $cells }칸을 덮었다
log-ground-ends = { JOSA($ground, "이/가") } 사라졌다
log-cancelled = { JOSA($origin, "이/가") } 그것을 막았다
log-redirected = { JOSA($origin, "이/가") } 그것을 { $fighter }에게 돌렸다
log-turned = { JOSA($fighter, "은/는") } 이제 { $side } 편에서 싸운다
log-transformed = { JOSA($fighter, "이/가") } { $form }의 모습이 되었다
log-revived = { JOSA($fighter, "이/가") } 다시 일어났다
