<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="desert" tilewidth="64" tileheight="64" tilecount="784" columns="16">
 <image source="desert.png" width="1024" height="3136" />
 <tile id="0" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="6" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="7" type="sand">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="8" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="9" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="10" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="11" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="12" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="13" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="14" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="15" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="16" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="17" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="18" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="19" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="20" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="21" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="22" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="23" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="24" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="25" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="26" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="27" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="28" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="29" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="30" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="31" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="32" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="33" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="34" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="35" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="36" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="37" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="38" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="39" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="40" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="41" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="42" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="43" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="44" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="45" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="46" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="47" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="48" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="49" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="50" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="51" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="52" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="53" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="54" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="55" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="56" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="57" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="58" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="59" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="60" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="61" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="62" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="63" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="64" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="65" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="66" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="67" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="68" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="69" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="70" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="71" type="highway">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="72" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="73" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="74" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="75" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="76" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="77" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="78" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="79" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="80" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="81" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="82" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="83" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="84" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="85" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="86" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="87" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="88" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="89" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="90" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="91" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="92" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="93" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="94" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="95" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="96" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="97" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="98" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="99" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="100" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="101" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="102" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="103" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="104" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="105" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="106" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="107" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="108" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="109" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="110" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="111" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="112" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="113" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="114" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="115" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="116" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="117" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="118" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="119" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="120" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="121" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="122" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="123" type="clay">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="124" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="125" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="126" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="127" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="128" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="129" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="130" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="131" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="132" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="133" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="134" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="135" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="136" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="137" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="138" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="139" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="140" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="141" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="142" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="143" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="144" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="145" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="146" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="147" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="148" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="149" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="150" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="151" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="152" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="153" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="154" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="155" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="156" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="157" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="158" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="159" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="160" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="161" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="162" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="163" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="164" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="165" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="166" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="167" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="168" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="169" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="170" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="171" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="172" type="dunes">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="173" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="174" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="175" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="176" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="177" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="178" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="179" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="180" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="181" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="182" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="183" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="184" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="185" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="186" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="187" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="188" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="189" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="190" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="191" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="192" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="193" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="194" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="195" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="196" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="197" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="198" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="199" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="200" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="201" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="202" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="203" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="204" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="205" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="206" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="207" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="208" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="209" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="210" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="211" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="212" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="213" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="214" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="215" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="216" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="217" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="218" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="219" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="220" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="221" type="scree">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="222" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="223" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="224" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="225" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="226" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="227" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="228" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="229" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="230" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="231" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="232" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="233" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="234" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="235" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="236" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="237" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="238" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="239" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="240" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="241" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="242" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="243" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="244" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="245" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="246" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="247" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="248" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="249" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="250" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="251" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="252" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="253" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="254" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="255" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="256" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="257" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="258" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="259" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="260" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="261" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="262" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="263" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="264" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="265" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="266" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="267" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="268" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="269" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="270" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="271" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="272" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="273" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="274" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="275" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="276" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="277" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="278" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="279" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="280" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="281" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="282" type="chasm">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="283" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="284" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="285" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="286" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="287" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="288" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="289" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="290" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="291" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="292" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="293" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="294" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="295" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="296" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="297" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="298" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="299" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="300" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="301" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="302" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="303" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="304" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="305" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="306" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="307" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="308" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="309" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="310" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="311" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="312" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="313" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="314" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="315" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="316" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="317" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="318" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="319" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="320" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="321" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="322" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="323" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="324" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="325" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="326" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="327" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="328" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="329" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="330" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="331" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="332" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="333" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="334" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="335" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="336" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="337" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="338" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="339" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="340" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="341" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="342" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="343" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="344" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="345" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="346" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="347" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="348" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="349" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="350" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="351" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="352" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="353" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="354" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="355" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="356" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="357" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="358" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="359" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="360" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="361" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="362" type="mesa">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="363" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="364" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="365" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="366" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="367" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="368" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="369" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="370" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="371" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="372" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="373" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="374" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="375" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="376" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="377" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="378" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="379" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="380" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="381" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="382" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="383" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="384" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="385" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="386" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="387" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="388" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="389" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="390" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="391" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="392" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="393" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="394" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="395" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="396" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="397" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="398" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="399" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="400" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="401" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="402" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="403" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="404" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="405" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="406" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="407" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="408" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="409" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="410" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="411" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="412" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="413" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="414" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="415" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="416" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="417" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="418" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="419" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="420" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="421" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="422" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="423" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="424" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="425" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="426" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="427" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="428" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="429" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="430" type="caprock">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="431" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="432" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="433" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="434" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="435" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="436" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="437" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="438" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="439" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="440" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="441" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="442" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="443" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="444" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="445" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="446" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="447" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="448" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="449" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="450" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="451" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="452" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="453" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="454" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="455" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="456" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="457" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="458" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="459" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="460" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="461" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="462" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="463" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="464" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="465" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="466" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="467" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="468" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="469" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="470" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="471" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="472" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="473" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="474" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="475" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="476" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="477" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="478" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="479" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="480" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="481" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="482" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="483" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="484" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="485" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="486" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="487" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="488" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="489" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="490" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="491" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="492" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="493" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="494" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="495" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="496" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="497" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="498" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="499" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="500" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="501" type="adobe">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="502" type="shadow" />
 <tile id="503" type="shadow" />
 <tile id="504" type="shadow" />
 <tile id="505" type="shadow" />
 <tile id="506" type="shadow" />
 <tile id="507" type="shadow" />
 <tile id="508" type="shadow" />
 <tile id="509" type="shadow" />
 <tile id="510" type="shadow" />
 <tile id="511" type="shadow" />
 <tile id="512" type="shadow" />
 <tile id="513" type="shadow" />
 <tile id="514" type="shadow" />
 <tile id="515" type="shadow" />
 <tile id="516" type="shadow" />
 <tile id="517" type="scrub">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="518" type="scrub">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="519" type="scrub">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="520" type="scrub">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="521" type="cacti">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="522" type="cacti">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="523" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="524" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="525" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="526" type="sandbags">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="527" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="528" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="529" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="530" type="boulder">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="531" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="532" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="533" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="534" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="535" type="well">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="536" type="well">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="537" type="wind pump" />
 <tile id="538" type="wind pump" />
 <tile id="539" type="skeleton" />
 <tile id="540" type="skeleton" />
 <tile id="541" type="skeleton" />
 <tile id="542" type="ripples" />
 <tile id="543" type="ripples" />
 <tile id="544" type="ripples" />
 <tile id="545" type="ripples" />
 <tile id="546" type="crack" />
 <tile id="547" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="548" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="549" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="550" type="butte">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="551" type="well">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="552" type="well">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="553" type="wind pump" />
 <tile id="554" type="wind pump" />
 <tile id="555" type="skeleton" />
 <tile id="556" type="skeleton" />
 <tile id="557" type="skeleton" />
 <tile id="558" type="ripples" />
 <tile id="559" type="ripples" />
 <tile id="560" type="ripples" />
 <tile id="561" type="ripples" />
 <tile id="562" type="wide dark sand" />
 <tile id="563" type="wide dark sand" />
 <tile id="564" type="wide dark sand" />
 <tile id="565" type="dark sand" />
 <tile id="566" type="dark sand" />
 <tile id="567" type="wide pale sand" />
 <tile id="568" type="wide pale sand" />
 <tile id="569" type="wide pale sand" />
 <tile id="570" type="pale sand" />
 <tile id="571" type="pale sand" />
 <tile id="572" type="skid marks" />
 <tile id="573" type="skid marks" />
 <tile id="574" type="skid marks" />
 <tile id="575" type="crack" />
 <tile id="576" type="crack" />
 <tile id="577" type="tuft" />
 <tile id="578" type="wide dark sand" />
 <tile id="579" type="wide dark sand" />
 <tile id="580" type="wide dark sand" />
 <tile id="581" type="dark sand" />
 <tile id="582" type="dark sand" />
 <tile id="583" type="wide pale sand" />
 <tile id="584" type="wide pale sand" />
 <tile id="585" type="wide pale sand" />
 <tile id="586" type="pale sand" />
 <tile id="587" type="pale sand" />
 <tile id="588" type="skid marks" />
 <tile id="589" type="skid marks" />
 <tile id="590" type="skid marks" />
 <tile id="591" type="tuft" />
 <tile id="592" type="tuft" />
 <tile id="593" type="tuft" />
 <tile id="594" type="wide dark sand" />
 <tile id="595" type="wide dark sand" />
 <tile id="596" type="wide dark sand" />
 <tile id="597" type="summit stones" />
 <tile id="598" type="summit stones" />
 <tile id="599" type="wide pale sand" />
 <tile id="600" type="wide pale sand" />
 <tile id="601" type="wide pale sand" />
 <tile id="602" type="summit stones" />
 <tile id="603" type="summit stones" />
 <tile id="604" type="summit bush" />
 <tile id="605" type="summit bush" />
 <tile id="606" type="water tank" />
 <tile id="607" type="solar panels" />
 <tile id="608" type="dash east-west" />
 <tile id="609" type="dash north-south" />
 <tile id="610" type="dash rising" />
 <tile id="611" type="dash falling" />
 <tile id="612" type="dash level to rising" />
 <tile id="613" type="dash level to falling" />
 <tile id="614" type="dash rising to level" />
 <tile id="615" type="dash falling to level" />
 <tile id="616" type="chequers" />
 <tile id="617" type="chevron north" />
 <tile id="618" type="chevron east" />
 <tile id="619" type="chevron south" />
 <tile id="620" type="chevron west" />
 <tile id="621" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="622" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="623" type="barriers">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="624" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="625" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="626" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="627" type="container">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="628" type="barriers">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="629" type="dish" />
 <tile id="630" type="dish" />
 <tile id="631" type="helipad" />
 <tile id="632" type="helipad" />
 <tile id="633" type="helipad" />
 <tile id="634" type="fans" />
 <tile id="635" type="vents" />
 <tile id="637" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="638" type="storage tank">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="645" type="dish" />
 <tile id="646" type="dish" />
 <tile id="647" type="helipad" />
 <tile id="648" type="helipad" />
 <tile id="649" type="helipad" />
 <tile id="663" type="helipad" />
 <tile id="664" type="helipad" />
 <tile id="665" type="helipad" />
 <tile id="666" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="667" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="668" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="669" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="670" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="671" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="672" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="673" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="674" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="675" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="676" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="677" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="678" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="679" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="680" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="681" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="682" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="683" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="684" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="685" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="686" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="687" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="688" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="689" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="690" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="691" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="692" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="693" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="694" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="695" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="696" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="697" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="698" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="699" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="700" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="701" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="702" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="703" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="704" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="705" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="706" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="707" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="708" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="709" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="710" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="711" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="712" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="713" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="714" type="yard">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="715" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="716" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="717" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="718" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="719" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="720" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="721" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="722" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="723" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="724" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="725" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="726" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="727" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="728" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="729" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="730" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="731" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="732" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="733" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="734" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="735" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="736" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="737" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="738" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="739" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="740" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="741" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="742" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="743" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="744" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="745" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="746" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="747" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="748" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="749" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="750" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="751" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="752" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="753" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="754" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="755" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="756" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="757" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="758" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="759" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="760" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="761" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="762" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="763" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="764" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="765" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="766" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="767" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="768" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="769" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="770" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="771" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="772" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="773" type="rampart">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="highway" type="mixed" tile="71">
   <wangcolor name="highway" color="#ff7700" tile="71" probability="1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="9" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="10" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="11" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="13" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="16" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="17" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="18" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="19" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="20" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="21" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="22" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="23" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="24" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="25" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="26" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="27" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="28" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="29" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="31" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="33" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="34" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="35" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="38" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="39" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="40" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="41" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="42" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="44" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="45" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="46" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="47" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="48" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="50" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="51" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="52" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="53" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="54" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="55" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="58" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="59" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="60" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="61" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="62" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="63" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="64" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="65" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="67" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="68" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="69" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="70" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="clay" type="mixed" tile="123">
   <wangcolor name="clay" color="#ff7700" tile="123" probability="1" />
   <wangtile tileid="72" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="73" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="74" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="77" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="79" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="80" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="81" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="82" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="83" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="84" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="85" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="86" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="87" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="88" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="89" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="90" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="91" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="92" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="93" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="94" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="95" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="96" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="98" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="99" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="100" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="101" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="102" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="103" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="104" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="105" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="106" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="107" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="108" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="109" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="110" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="111" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="112" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="113" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="115" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="116" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="117" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="118" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="119" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="120" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="121" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="dunes" type="mixed" tile="172">
   <wangcolor name="dunes" color="#ff7700" tile="172" probability="1" />
   <wangtile tileid="124" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="128" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="129" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="130" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="131" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="132" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="133" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="134" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="136" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="137" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="138" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="140" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="141" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="142" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="143" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="144" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="145" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="146" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="147" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="149" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="150" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="152" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="153" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="154" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="155" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="156" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="157" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="158" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="159" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="160" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="161" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="162" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="163" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="164" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="165" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="166" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="167" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="168" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="169" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="170" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="171" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="scree" type="mixed" tile="221">
   <wangcolor name="scree" color="#ff7700" tile="221" probability="1" />
   <wangtile tileid="173" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="175" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="176" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="177" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="178" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="179" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="180" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="181" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="182" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="184" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="185" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="186" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="187" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="188" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="190" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="191" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="192" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="193" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="194" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="195" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="196" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="197" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="198" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="199" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="200" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="201" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="203" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="204" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="205" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="207" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="208" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="209" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="210" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="211" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="212" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="213" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="214" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="215" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="216" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="217" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="218" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="219" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="220" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="chasm" type="mixed" tile="282">
   <wangcolor name="chasm" color="#ff7700" tile="282" probability="1" />
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="223" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="224" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="226" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="227" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="228" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="229" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="230" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="231" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="232" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="233" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="234" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="235" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="236" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="237" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="238" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="239" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="240" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="241" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="242" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="243" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="244" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="245" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="246" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="247" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="248" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="249" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="250" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="251" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="252" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="253" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="254" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="255" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="256" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="257" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="258" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="259" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="260" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="261" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="262" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="263" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="264" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="265" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="266" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="267" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="268" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="269" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="270" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="271" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="272" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="273" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="274" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="275" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="276" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="277" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="278" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="279" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="280" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="281" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="mesa" type="mixed" tile="362">
   <wangcolor name="mesa" color="#ff7700" tile="362" probability="1" />
   <wangtile tileid="283" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="284" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="287" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="288" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="290" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="291" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="292" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="293" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="294" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="295" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="296" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="297" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="298" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="299" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="300" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="301" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="302" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="303" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="304" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="305" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="306" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="307" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="308" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="309" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="310" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="311" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="312" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="313" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="314" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="315" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="316" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="317" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="319" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="320" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="321" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="322" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="323" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="324" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="325" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="326" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="327" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="328" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="329" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="330" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="331" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="332" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="333" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="334" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="335" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="336" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="337" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="338" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="339" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="340" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="341" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="342" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="343" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="344" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="345" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="346" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="347" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="348" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="349" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="350" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="351" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="352" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="353" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="354" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="355" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="356" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="357" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="358" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="359" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="360" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="361" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="caprock" type="mixed" tile="430">
   <wangcolor name="caprock" color="#ff7700" tile="430" probability="1" />
   <wangtile tileid="363" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="364" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="365" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="366" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="367" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="368" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="370" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="371" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="372" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="373" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="374" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="375" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="376" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="377" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="378" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="379" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="380" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="381" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="382" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="383" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="384" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="385" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="386" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="387" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="388" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="389" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="390" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="391" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="392" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="393" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="394" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="395" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="396" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="398" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="399" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="400" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="401" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="402" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="403" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="404" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="405" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="406" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="407" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="408" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="409" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="410" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="411" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="412" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="413" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="414" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="415" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="416" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="417" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="418" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="419" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="420" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="421" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="422" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="423" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="424" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="425" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="426" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="427" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="428" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="429" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="adobe" type="mixed" tile="501">
   <wangcolor name="adobe" color="#ff7700" tile="501" probability="1" />
   <wangtile tileid="431" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="432" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="433" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="434" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="435" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="436" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="437" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="438" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="439" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="440" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="441" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="442" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="443" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="444" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="445" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="446" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="447" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="448" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="449" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="450" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="451" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="453" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="454" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="455" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="456" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="457" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="458" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="459" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="460" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="461" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="462" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="463" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="464" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="465" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="466" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="467" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="468" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="469" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="470" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="471" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="472" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="473" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="474" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="475" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="476" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="477" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="478" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="479" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="480" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="481" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="482" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="483" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="484" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="485" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="486" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="487" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="488" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="489" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="490" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="491" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="492" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="493" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="494" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="495" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="496" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="497" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="498" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="499" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="500" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="shadow" type="corner" tile="516">
   <wangcolor name="shadow" color="#ff7700" tile="516" probability="1" />
   <wangtile tileid="502" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="503" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="504" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="505" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="506" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="507" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="508" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="509" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="510" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="511" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="512" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="513" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="514" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="515" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="516" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="yard" type="mixed" tile="714">
   <wangcolor name="yard" color="#ff7700" tile="714" probability="1" />
   <wangtile tileid="666" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="667" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="668" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="669" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="670" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="671" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="672" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="673" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="674" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="675" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="676" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="677" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="678" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="679" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="680" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="681" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="682" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="683" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="684" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="685" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="686" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="687" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="688" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="689" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="690" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="691" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="692" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="693" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="694" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="695" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="696" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="697" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="698" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="699" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="700" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="701" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="702" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="703" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="704" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="705" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="706" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="707" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="708" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="709" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="710" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="711" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="712" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="713" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="rampart" type="mixed" tile="773">
   <wangcolor name="rampart" color="#ff7700" tile="773" probability="1" />
   <wangtile tileid="715" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="716" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="717" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="718" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="719" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="720" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="721" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="722" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="723" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="724" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="725" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="726" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="727" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="728" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="729" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="730" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="731" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="732" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="733" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="734" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="735" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="736" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="737" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="738" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="739" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="740" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="741" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="742" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="743" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="744" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="745" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="746" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="747" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="748" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="749" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="750" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="751" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="752" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="753" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="754" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="755" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="756" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="757" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="758" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="759" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="760" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="761" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="762" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="763" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="764" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="765" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="766" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="767" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="768" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="769" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="770" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="771" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="772" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
